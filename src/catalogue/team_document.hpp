// A team as its file words it, with colours by name and nothing filled in that the file leaves to a default. This is
// what the editor changes and the importer makes, and `team_text` is the only thing that writes a team's file.
#pragma once

#include <map>

#include "assets/palette_file.hpp"
#include "catalogue/team_file.hpp"
#include "people/profile.hpp"

namespace toepoke::catalogue {

// Each colour is a name from the palette or six hexadecimal digits. All but the shirt's may be empty, to match it.
struct KitColours {
  Pattern pattern = Pattern::Plain;
  std::string shirt = "white";
  std::string second;
  std::string sleeves;
  std::string trim;
  std::string shorts;
  std::string socks;

  friend bool operator==(const KitColours&, const KitColours&) = default;
};

struct KitPart {
  std::string_view name;
  std::string KitColours::* colour;
};
inline constexpr auto kit_parts = std::to_array<KitPart>({{"shirt", &KitColours::shirt},
                                                          {"second", &KitColours::second},
                                                          {"sleeves", &KitColours::sleeves},
                                                          {"trim", &KitColours::trim},
                                                          {"shorts", &KitColours::shorts},
                                                          {"socks", &KitColours::socks}});

// What a keeper wears whose team names no kit for it.
KitColours usual_keeper_colours();

Kit kit_of(const KitColours& colours, const assets::Palette& palette);

// Nothing in the face may be empty but the colour of its headwear.
Look look_of(const people::Face& face, const std::string& boots, const assets::Palette& palette);

// Throws FileError.
KitColours read_kit(const files::Yaml& kit, const assets::Palette& palette);

struct FlagDrawing {
  struct Ink {
    std::string letter;
    std::string colour;

    friend bool operator==(const Ink&, const Ink&) = default;
  };

  std::vector<Ink> inks;
  std::vector<std::string> rows;

  friend bool operator==(const FlagDrawing&, const FlagDrawing&) = default;
};

// From 0 to 100, in the order of `rating_sliders` and `style_sliders`.
using RatingMarks = std::array<std::optional<double>, rating_sliders.size()>;
using StyleMarks = std::array<std::optional<double>, style_sliders.size()>;
constexpr double ordinary_mark = 50;

struct PlayerEntry {
  std::string name;
  int number = 0;  // 0 for the first that is free
  std::optional<Role> role;
  Trait trait = Trait::None;
  people::Face face;  // what is empty in it is picked from the name
  std::string boots;
  RatingMarks ratings;  // over the team's

  friend bool operator==(const PlayerEntry&, const PlayerEntry&) = default;
};

struct TeamDocument {
  std::string name;
  std::string short_name;  // these five may be empty
  std::string about;
  std::string country;
  std::string league;
  std::string stadium;
  KitColours kit;
  std::optional<KitColours> second_kit;
  std::optional<KitColours> keeper_kit;
  std::optional<FlagDrawing> flag;
  std::map<std::string, std::string> formations;  // by mode
  StyleMarks style;
  std::optional<int> budget;
  RatingMarks ratings;
  std::vector<PlayerEntry> players;  // without those that the game invents for a short squad

  [[nodiscard]] double mark_of(const PlayerEntry& player, std::size_t rating) const {
    return player.ratings.at(rating).value_or(ratings.at(rating).value_or(ordinary_mark));
  }

  friend bool operator==(const TeamDocument&, const TeamDocument&) = default;
};

// Numbers and looks that the game picked are written in, so that a change of name or of order keeps them.
TeamDocument document_of(const TeamFile& file, const DataFiles& files);

files::YamlValue yaml_of(const TeamDocument& document);
std::string team_text(const TeamDocument& document);

// As the game would read that text. Throws FileError.
TeamFile as_read(const TeamDocument& document, const DataFiles& files);

}  // namespace toepoke::catalogue
