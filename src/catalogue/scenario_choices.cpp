#include "catalogue/scenario_choices.hpp"

#include <ranges>

#include <fmt/format.h>

#include "catalogue/mode_file.hpp"
#include "catalogue/tactics.hpp"
#include "files/words.hpp"

namespace toepoke::catalogue {
namespace {

// As in `home_level`.
std::string key_for(Side side, std::string_view ending = "") {
  return fmt::format("{}{}", name_of(side, side_names), ending);
}

std::string team_named_by(const files::Yaml& value, const DataFiles& files) {
  try {
    std::ignore = files.chosen(FileKind::Team, value.text());
  } catch (const UsageError& error) {
    value.fail(error.what());
  }
  return value.text();
}

Laws laws_left_by(const files::Yaml& map) {
  const Laws laws = read_laws(map, true);
  for (const files::Yaml& law : map.entries()) {
    if (law.boolean()) law.fail("a scenario can only switch a law off; remove this, or choose a mode that has it");
  }
  return laws;
}

files::YamlValue laws_switched_off(const Laws& now, const Laws& usual) {
  files::YamlValue off = files::YamlValue::map();
  if (now.offside != usual.offside) off.add("offside", false);
  if (now.fouls != usual.fouls) off.add("fouls", false);
  if (now.cards != usual.cards) off.add("cards", false);
  return off;
}

bool is_had_by(Audience audience, const DataFile* file) {
  return file != nullptr && (audience == Audience::ThisPerson || !file->own);
}

// A competition or a career puts its own copy of a team in place of the one that was loaded, and that may have no file.
std::optional<std::string> id_or_path_of(const Team& team, const std::string& loaded_as, Audience audience,
                                         const DataFiles& files) {
  const bool by_path =
      files.find(FileKind::Team, loaded_as) == nullptr && std::filesystem::path{loaded_as}.stem() == team.id;
  if (by_path && audience == Audience::ThisPerson) return std::filesystem::absolute(loaded_as).string();
  return !by_path && is_had_by(audience, files.find(FileKind::Team, team.id)) ? std::optional{team.id} : std::nullopt;
}

}  // namespace

MatchOptions with_scenarios_choices(MatchOptions options, const DataFiles& files) {
  const files::Yaml file = *options.scenario;
  file.allow_only({"mode",          "surface",       "home",         "away",         "home_level", "away_level",
                   "home_handicap", "away_handicap", "home_tactics", "away_tactics", "minutes",    "knockout",
                   "night",         "laws",          "seconds",      "ball",         "restart",    "players",
                   "pads",          "score",         "clock",        "modifiers"});
  const auto fill = [&](auto& choice, const std::string& key, const auto& read) {
    if (const auto value = file.find(key); value && !choice) choice = read(*value);
  };
  const auto id_of = [&](FileKind kind) {
    return [&files, kind](const files::Yaml& value) { return files.id_named_by(value, kind); };
  };
  fill(options.mode, "mode", id_of(FileKind::Mode));
  fill(options.surface, "surface", id_of(FileKind::Surface));
  for (const Side side : both_sides) {
    fill(options.team[side], key_for(side), [&](const files::Yaml& value) { return team_named_by(value, files); });
    fill(options.level[side], key_for(side, "_level"), id_of(FileKind::Level));
    fill(options.handicap[side], key_for(side, "_handicap"),
         [](const files::Yaml& value) { return value.integer(0, heaviest_handicap); });
  }
  fill(options.minutes, "minutes", [](const files::Yaml& value) { return value.number(fewest_minutes, most_minutes); });
  fill(options.knockout, "knockout", [](const files::Yaml& value) { return value.boolean(); });
  fill(options.night, "night", [](const files::Yaml& value) { return value.boolean(); });
  if (const auto list = file.find("modifiers")) {
    for (const files::Yaml& id : list->items()) options.modifiers.push_back(files.id_named_by(id, FileKind::Modifier));
  }
  if (const auto laws = file.find("laws")) options.laws = kept_by_both(options.laws, laws_left_by(*laws));
  return options;
}

void apply_scenarios_tactics(const MatchOptions& options, MatchSetup& match, const DataFiles& files) {
  for (const Side side : both_sides) {
    const auto team = options.scenario->find(key_for(side));
    const auto tactics = options.scenario->find(key_for(side, "_tactics"));
    if (!tactics || (team && !files::same_word(team->text(), *options.team[side]))) continue;
    match.teams[side] = with_tactics(match.teams[side], *tactics, match.mode, files);
  }
}

files::YamlValue choices_of(const GameSetup& setup, const BySide<Team>& teams, Audience audience,
                            const DataFiles& files) {
  const MatchSetup& match = setup.match;
  const MatchOptions& options = *setup.loaded_from;
  MatchOptions plain{.mode = match.mode.id};
  for (const Side side : both_sides)
    plain.team[side] = id_or_path_of(teams[side], *options.team[side], audience, files);
  const MatchSetup usual = load_setup(plain, files).match;

  files::YamlValue file = files::YamlValue::map({{"mode", match.mode.id}, {"surface", match.surface_id}});
  for (const Side side : both_sides) {
    if (plain.team[side]) file.add(key_for(side), *plain.team[side]);
    file.add(key_for(side, "_level"), *options.level[side]);
    if (options.handicap[side] > 0) file.add(key_for(side, "_handicap"), *options.handicap[side]);
    Tactics tactics = tactics_of(teams[side], usual.teams[side]);
    if (!plain.team[side]) tactics.line_up.clear();
    if (tactics.formation && !is_had_by(audience, files.find(FileKind::Formations, *tactics.formation)))
      tactics.formation.reset();
    if (tactics != Tactics{}) file.add(key_for(side, "_tactics"), yaml_of(tactics));
  }
  file.add("minutes", options.minutes.value_or(most_minutes));
  if (match.knockout || match.party.next_goal_wins) file.add("knockout", true);
  if (match.night) file.add("night", true);
  if (!match.modifiers.empty()) file.add("modifiers", match.modifiers | std::views::transform(&ModifierShow::id));
  if (match.mode.laws != usual.mode.laws) file.add("laws", laws_switched_off(match.mode.laws, usual.mode.laws));
  return file;
}

}  // namespace toepoke::catalogue
