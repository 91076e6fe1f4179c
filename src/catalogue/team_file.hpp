// Reads a file of data/teams/. It needs only a name, a kit and the players' names; the rest has defaults.
#pragma once

#include "assets/flag.hpp"
#include "core/names.hpp"
#include "files/yaml.hpp"
#include "files/yaml_writer.hpp"
#include "match/mode.hpp"
#include "match/team.hpp"

namespace toepoke::catalogue {

constexpr std::size_t longest_name = 40;  // letters
constexpr std::size_t longest_short_name = 3;
constexpr std::size_t longest_about = 200;
constexpr int highest_number = 99;

template <class Whole>
struct Slider {
  std::string_view name;
  double Whole::* value;
};

// Files give each of these from 0 to 100.
inline constexpr auto rating_sliders = std::to_array<Slider<Ratings>>({{"pace", &Ratings::pace},
                                                                       {"agility", &Ratings::agility},
                                                                       {"strength", &Ratings::strength},
                                                                       {"control", &Ratings::control},
                                                                       {"passing", &Ratings::passing},
                                                                       {"shooting", &Ratings::shooting},
                                                                       {"tackling", &Ratings::tackling},
                                                                       {"keeping", &Ratings::keeping}});
inline constexpr auto style_sliders = std::to_array<Slider<Style>>({{"depth", &Style::depth},
                                                                    {"width", &Style::width},
                                                                    {"pressing", &Style::pressing},
                                                                    {"counter_attack", &Style::counter_attack}});

// People write 0 to 100; the game works from -1 to 1.
constexpr double from_hundred(double value) { return value / 50 - 1; }
double out_of_hundred(double value);

// What a file says that is the same in every mode.
struct TeamFile {
  Team team;  // with no formation, and its squad as listed
  Flag flag;
  std::string about;
  std::string country;  // these three may be empty
  std::string league;
  std::optional<int> budget;  // to which the editor holds its ratings
  files::Yaml source;
};

class DataFiles;

// All of these throw FileError. A squad of fewer than eleven is filled with invented players.
TeamFile read_team_file(const files::Yaml& file, const std::string& id, const DataFiles& files);
// The first letters that tell it from other teams, so that The Dog & Duck is DOG.
std::string short_name_for(const std::string& name);

// With one space between words, however they were typed.
std::string read_words(const files::Yaml& value, std::string_view what, std::size_t longest);
Style read_style(const files::Yaml& style);
files::YamlValue yaml_of(const Style& style);

// In the formation that its file names for the mode, with a line-up to suit.
Team fielded(const TeamFile& file, const Mode& mode, const DataFiles& files);

}  // namespace toepoke::catalogue
