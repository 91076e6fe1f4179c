#include "catalogue/team_file.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "assets/stadium_file.hpp"
#include "catalogue/data_files.hpp"
#include "catalogue/formation_file.hpp"
#include "catalogue/looks.hpp"
#include "catalogue/team_document.hpp"
#include "files/letters.hpp"
#include "files/words.hpp"
#include "match/side.hpp"

namespace toepoke::catalogue {
namespace {

constexpr int highest_budget = 10'000;

// A saved competition holds a short squad as it was typed, so these and their order must never change.
constexpr auto invented_names = words("Ringer", "Lodger", "Postie", "Cousin Alf", "Nextdoor", "Milko", "Wellies",
                                      "Latecomer", "Dogwalker", "Passer-by", "Spare Boots");
static_assert(invented_names.size() == max_team_size);

template <class Whole, std::size_t Count>
Whole read_sliders(const files::Yaml& map, const std::array<Slider<Whole>, Count>& sliders, Whole whole) {
  std::array<std::string_view, Count> names;
  std::ranges::transform(sliders, names.begin(), &Slider<Whole>::name);
  map.allow_only(names);
  for (const auto& [name, value] : sliders) {
    if (const auto given = map.find(name)) whole.*value = from_hundred(given->number(0, 100));
  }
  return whole;
}

Ratings read_ratings(const std::optional<files::Yaml>& ratings, const Ratings& defaults) {
  return ratings ? read_sliders(*ratings, rating_sliders, defaults) : defaults;
}

// A name alone is a player too.
Footballer read_footballer(const files::Yaml& entry, const Ratings& team_ratings, const Sheet& sheet,
                           const assets::Palette& palette) {
  if (entry.is_map()) {
    entry.allow_only({"name", "number", "role", "gender", "build", "hairstyle", "hair", "skin", "face", "glasses",
                      "headwear", "headwear_colour", "boots", "trait", "ratings"});
  }
  const std::string name = read_words(entry.is_map() ? entry["name"] : entry, "a player's name", longest_name);
  Footballer player{.name = name, .look = read_look(entry, name, sheet, palette), .ratings = team_ratings};
  if (!entry.is_map()) return player;

  if (const auto value = entry.find("number")) player.number = value->integer(1, highest_number);
  if (const auto value = entry.find("role")) player.role = value->as<Role>(role_names);
  if (const auto value = entry.find("trait")) player.trait = value->as<Trait>(trait_names);
  player.ratings = read_ratings(entry.find("ratings"), team_ratings);
  return player;
}

// For a short squad only, where invented players would hide that "Ann, Bo" was read as one name.
void refuse_names_run_together(const std::vector<files::Yaml>& entries) {
  for (const files::Yaml& entry : entries) {
    if (entry.is_map() || entry.text().find_first_of(",;") == std::string::npos) continue;
    entry.fail(fmt::format("'{0}' would be one player; list them as [Ann, Bo], or write {{name: \"{0}\"}}",
                           files::shortened(entry.text())));
  }
}

void fill_with_invented(std::vector<Footballer>& squad, const Ratings& ratings, const Sheet& sheet,
                        const assets::Palette& palette) {
  for (const std::string_view invented : invented_names) {
    const std::string name{invented};
    if (squad.size() >= max_team_size || std::ranges::count(squad, name, &Footballer::name) > 0) continue;
    squad.push_back({.name = name, .look = invent_look(name, sheet, palette), .ratings = ratings, .invented = true});
  }
}

std::vector<Footballer> read_squad(const files::Yaml& file, const Sheet& sheet, const assets::Palette& palette) {
  const Ratings team_ratings = read_ratings(file.find("ratings"), {});
  const std::vector<files::Yaml> entries = file["players"].items();
  if (entries.empty() || entries.size() > max_squad_size) {
    file["players"].fail(
        fmt::format("there are {} players; there should be from 1 to {}", entries.size(), max_squad_size));
  }
  if (entries.size() < max_team_size) refuse_names_run_together(entries);
  std::vector<Footballer> squad;
  std::map<int, std::string> wearers;
  for (const files::Yaml& entry : entries) {
    const Footballer& player = squad.emplace_back(read_footballer(entry, team_ratings, sheet, palette));
    if (player.number == 0 || wearers.emplace(player.number, player.name).second) continue;
    entry["number"].fail(
        fmt::format("{} already wears {}; give another number", wearers[player.number], player.number));
  }
  fill_with_invented(squad, team_ratings, sheet, palette);
  int free = 1;
  FootballerId last = 0;
  for (Footballer& player : squad) {
    player.id = ++last;
    while (wearers.contains(free)) ++free;
    if (player.number == 0) player.number = free++;
  }
  return squad;
}

std::string formation_id_for(const Mode& mode, const std::optional<files::Yaml>& formations, const DataFiles& files) {
  if (!formations) return mode.formation;
  formations->allow_only(files.ids(FileKind::Mode));
  const auto name = formations->find(mode.id);
  return name ? formation_named_by(*name, mode, files) : mode.formation;
}

}  // namespace

std::string short_name_for(const std::string& name) {
  constexpr auto filler = words("the", "fc", "afc", "ac", "sc", "cf", "fk", "of", "and", "&");
  const auto letters_in = [](std::string_view text) {
    std::vector<std::string_view> letters = files::letters_of(text);
    std::erase_if(letters, [](std::string_view letter) { return letter.find_first_of(" .,'-!\"") == 0; });
    return letters;
  };
  std::vector<std::string_view> telling;
  for (const auto word : std::views::split(name, ' ')) {
    const std::vector<std::string_view> letters = letters_in({word.begin(), word.end()});
    if (!files::place_among(fmt::to_string(fmt::join(letters, "")), filler))
      telling.insert(telling.end(), letters.begin(), letters.end());
  }
  if (telling.empty()) telling = files::letters_of(name);
  telling.resize(std::min(telling.size(), longest_short_name));
  return files::capitals(fmt::to_string(fmt::join(telling, "")));
}

double out_of_hundred(double value) { return std::round((value + 1) * 50'000) / 1000; }

Style read_style(const files::Yaml& style) { return read_sliders(style, style_sliders, {}); }

files::YamlValue yaml_of(const Style& style) {
  files::YamlValue map = files::YamlValue::map();
  for (const auto& [name, value] : style_sliders) map.add(name, out_of_hundred(style.*value));
  return map;
}

TeamFile read_team_file(const files::Yaml& file, const std::string& id, const DataFiles& files) {
  const assets::Palette& palette = files.palette();
  const auto kit_in = [&](const files::Yaml& kit) { return kit_of(read_kit(kit, palette), palette); };
  file.allow_only({"name", "short_name", "about", "country", "league", "kit", "second_kit", "keeper_kit", "flag",
                   "stadium", "formations", "style", "budget", "ratings", "players"});
  Team team{.id = id,
            .name = read_words(file["name"], "'name'", longest_name),
            .kit = kit_in(file["kit"]),
            .keeper_kit = kit_of(usual_keeper_colours(), palette),
            .squad = read_squad(file, files.sheet(), palette)};
  const auto short_name = file.find("short_name");
  team.short_name =
      short_name ? read_words(*short_name, "'short_name'", longest_short_name) : short_name_for(team.name);
  if (const auto kit = file.find("keeper_kit")) team.keeper_kit = kit_in(*kit);
  if (const auto kit = file.find("second_kit")) team.second_kit = kit_in(*kit);
  if (const auto style = file.find("style")) team.style = read_style(*style);
  if (const auto stadium = file.find("stadium"))
    team.stadium = assets::stadium_named_by(*stadium, files.read(assets::stadiums_path()));
  const auto flag = file.find("flag");
  const auto budget = file.find("budget");
  const auto words_for = [&](std::string_view key, std::size_t longest) {
    const auto value = file.find(key);
    return value ? read_words(*value, fmt::format("'{}'", key), longest) : "";
  };
  return {team,
          flag ? assets::read_flag(*flag, palette.cloth) : assets::flag_from(team.kit),
          words_for("about", longest_about),
          words_for("country", longest_name),
          words_for("league", longest_name),
          budget ? std::optional{budget->integer(0, highest_budget)} : std::nullopt,
          file};
}

std::string read_words(const files::Yaml& value, std::string_view what, std::size_t longest) {
  std::string text = value.prose();
  std::ranges::replace_if(text, [](char byte) { return byte == '\n' || byte == '\t'; }, ' ');
  text.erase(std::ranges::unique(text, [](char a, char b) { return a == ' ' && b == ' '; }).begin(), text.end());
  // No letter takes more bytes than this, and composing a great many accents is slow.
  constexpr std::size_t most_bytes_each = 8;
  if (text.size() <= longest * most_bytes_each) text = files::composed(text);
  const std::size_t letters = files::letters_of(text).size();
  if (letters == 0 || letters > longest) {
    value.fail(fmt::format("{} has {} letters; it should have from 1 to {}", what, letters, longest));
  }
  return text;
}

Team fielded(const TeamFile& file, const Mode& mode, const DataFiles& files) {
  Team team = file.team;
  team.formation_id = formation_id_for(mode, file.source.find("formations"), files);
  team.formation = load_formation(team.formation_id, files);
  pick_line_up(team);
  return team;
}

}  // namespace toepoke::catalogue
