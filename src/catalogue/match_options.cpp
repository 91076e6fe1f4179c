#include "catalogue/match_options.hpp"

#include <map>
#include <ranges>

#include <fmt/format.h>

#include "catalogue/mode_file.hpp"
#include "catalogue/modifier_file.hpp"
#include "catalogue/scenario_choices.hpp"
#include "catalogue/scenario_file.hpp"
#include "catalogue/team_file.hpp"
#include "catalogue/values_file.hpp"
#include "core/file_error.hpp"
#include "core/scalar.hpp"
#include "files/tunables_file.hpp"
#include "files/words.hpp"
#include "game/tunable_tables.hpp"
#include "match/side.hpp"

namespace toepoke::catalogue {
namespace {

MatchOptions with_usual_choices(MatchOptions options) {
  const BySide<std::string> usual_teams{"reds", "blues"};
  options.mode = options.mode.value_or("arcade");
  if (options.party.first_to == 0) options.minutes = options.minutes.value_or(4);
  for (const Side side : both_sides) {
    options.team[side] = options.team[side].value_or(usual_teams[side]);
    options.level[side] = options.level[side].value_or("normal");
    options.handicap[side] = options.handicap[side].value_or(0);
  }
  return options;
}

Team load_team(const std::string& choice, const Mode& mode, const DataFiles& files) {
  const DataFile file = files.chosen(FileKind::Team, choice);
  return fielded(read_team_file(files.read(file.path), file.id, files), mode, files);
}

void read_into(GameSetup& setup, Side side, const TableFilter& tables, const files::Yaml& file) {
  edit_tunables(setup, side, tables,
                [&](std::span<Tunable> all) { files::read_tunables(file, all, files::Coverage::Partial); });
}

// A level's few weights are what sets it apart, so they win over the mode's. But every level gives all of `level.*`, so
// there the mode wins, or it could never have a say. People's skills are the mode's, at every level.
void apply_mode_and_level(GameSetup& setup, Side side, const files::Yaml& mode, const files::Yaml& level) {
  const std::optional<files::Yaml> of_the_mode = mode.find("tunables");
  setup.level[side] = read_level(level);
  if (of_the_mode) read_into(setup, side, of_one_side, *of_the_mode);
  const Level in_this_mode = setup.level[side];
  setup.peoples_skills[side] = setup.cpu_skills[side];
  read_into(setup, side, of_the_mind, level);
  setup.level[side] = in_this_mode;
}

void apply_set(GameSetup& setup, std::string_view set) {
  const std::size_t equals = set.find('=');
  if (equals == std::string_view::npos) throw UsageError{fmt::format("--set: '{}' should be PATH=VALUE", set)};
  std::string_view path = set.substr(0, equals);
  const auto only_side = files::place_among(path.substr(0, path.find('.')), side_names);
  if (only_side) path.remove_prefix(path.find('.') + 1);

  bool found = false;
  const auto edit = [&](std::span<Tunable> all) { found |= files::set_tunable(all, path, set.substr(equals + 1)); };
  for (const Side side : both_sides) {
    if (only_side && side != static_cast<Side>(*only_side)) continue;
    edit_tunables(setup, side, only_side ? of_one_side : any_table, edit);
    edit_tunables(setup.peoples_skills[side], edit);
  }
  if (found) return;
  std::vector<std::string_view> paths;
  for (const Tunable& tunable : all_tunables(setup)) paths.emplace_back(tunable.path);
  if (files::place_among(path, paths))
    throw UsageError{fmt::format("--set: {} is the same for both sides; name no side", path)};
  throw UsageError{fmt::format("--set: there is no tunable '{}' (`toepoke tunables` lists them); {}", path,
                               files::suggestion(path, paths))};
}

void load_tunables(GameSetup& setup, const MatchOptions& options, const DataFiles& files) {
  MatchSetup& match = setup.match;
  match.surface_id = files.chosen_id(FileKind::Surface, options.surface.value_or(match.mode.surface));
  match.surface = files::read_table<Surface>(files.read(FileKind::Surface, match.surface_id));
  for (const Side side : both_sides) {
    for_each_table(setup, side, [&]<class Table>(Table& table, const TableInfo& info) {
      if (!info.file.empty()) table = files::read_table<Table>(files.read(FileKind::Tuning, info.file));
    });
    const files::Yaml level = files.read(FileKind::Level, files.chosen_id(FileKind::Level, *options.level[side]));
    apply_mode_and_level(setup, side, files.read(FileKind::Mode, match.mode.id), level);
    if (!options.weights[side]) continue;
    const files::Yaml weights = files.read(files.chosen(FileKind::Weights, *options.weights[side]).path);
    read_into(setup, side, of_one_side, weights);
  }
}

// In order of id, so that the order in which they were chosen changes nothing.
std::vector<Modifier> load_modifiers(const MatchOptions& options, const DataFiles& files) {
  std::map<std::string, Modifier> by_id;
  for (const std::string& choice : options.modifiers) {
    const DataFile file = files.chosen(FileKind::Modifier, choice);
    by_id.emplace(file.id, read_modifier(files.read(file.path), file.id, files));
  }
  if (by_id.size() > most_modifiers)
    throw UsageError{fmt::format("a match can have {} modifiers at most", most_modifiers)};
  const auto modifiers = std::views::values(by_id);
  return {modifiers.begin(), modifiers.end()};
}

void take_seats(GameSetup& setup, const MatchOptions& options) {
  if (options.someone_plays && setup.seats.empty()) setup.seats.push_back({Side::Home});
  for (int number = 0; number < setup.seats.size(); ++number) {
    SeatSetup& seat = setup.seats[number];
    seat.who.marker = number;
    if (number < std::ssize(options.seat_handicaps)) seat.handicap = options.seat_handicaps[number];
    if (options.assists.empty()) continue;
    const Assist assist = options.assists[std::min<std::size_t>(number, options.assists.size() - 1)];
    seat.assists = {assist, assist, assist};
  }
}

void refuse_what_cannot_be_played(const GameSetup& setup) {
  const Mode& mode = setup.match.mode;
  for (const Side side : both_sides) {
    if (setup.scenario || std::ranges::count(setup.seats, side, &SeatSetup::side) <= mode.room_on_a_side()) continue;
    throw UsageError{fmt::format("--seat: {} has room for {} people a side", mode.id, mode.room_on_a_side())};
  }
  if (setup.match.party.no_team_mates && !mode.pitch.walls) {
    throw UsageError{
        fmt::format("--no-team-mates needs a mode with walls: in {} there would be nobody to throw in to", mode.id)};
  }
}

void apply_handicap(GameSetup& setup, Side side, int steps) {
  const double weight = static_cast<double>(steps) / heaviest_handicap;
  const MatchTuning& tuning = setup.match.tuning;
  PlayerTuning& body = setup.match.player_tuning[side];
  const auto scale = [](Tunable& tunable, double factor) {
    tunable.value = between(tunable * factor, tunable.lowest, tunable.highest);
  };
  for (Tunable* speed : {&body.movement.run_speed, &body.movement.sprint_speed, &body.tackle.slide_speed,
                         &body.dribble.dodge_speed, &setup.level[side].dive_speed}) {
    scale(*speed, 1 - weight * tuning.handicap_slows);
  }
  for (Tunable* error : {&body.kick.pass_error, &body.kick.shot_error, &setup.level[side].keeper_reaction}) {
    scale(*error, 1 + weight * tuning.handicap_error);
  }
}

}  // namespace

Level read_level(const files::Yaml& file) {
  Level level;
  edit_tunables(level, [&](std::span<Tunable> tunables) {
    files::read_section(file["level"], tunables, files::Coverage::Whole);
  });
  return level;
}

GameSetup load_setup(const MatchOptions& chosen, const DataFiles& files) {
  const MatchOptions options = with_usual_choices(chosen.scenario ? with_scenarios_choices(chosen, files) : chosen);
  GameSetup setup{.loaded_from = std::make_shared<const MatchOptions>(options)};
  for (const Side side : options.seats) setup.seats.push_back({side});
  MatchSetup& match = setup.match;
  const std::string mode = files.chosen_id(FileKind::Mode, *options.mode);
  match.mode = read_mode(files.read(FileKind::Mode, mode), mode, files);
  match.mode.laws = kept_by_both(match.mode.laws, options.laws);
  setup.values = std::make_shared<const foresight::ValueModel>(values_for(match.mode, files));
  match.knockout = options.knockout;
  match.night = options.night;
  match.sheet = files.sheet();
  match.party = options.party;
  match.has_clock = options.minutes.has_value();
  match.half_length = std::max(to_ticks(options.minutes.value_or(most_minutes) * 60 / 2), 1);
  for (const Side side : both_sides) match.teams[side] = load_team(*options.team[side], match.mode, files);
  if (options.scenario) apply_scenarios_tactics(options, match, files);
  if (options.level_teams) {
    for (const Side side : both_sides) make_ordinary(match.teams[side]);
  }
  load_tunables(setup, options, files);
  apply_modifiers(setup, load_modifiers(options, files));
  for (const std::string& set : options.sets) apply_set(setup, set);
  for (const Side side : both_sides) apply_handicap(setup, side, *options.handicap[side]);
  if (options.scenario) setup.scenario = read_scenario(*options.scenario, match.mode, setup.seats);
  take_seats(setup, options);
  refuse_what_cannot_be_played(setup);
  return setup;
}

std::vector<Tunable> all_tunables(const GameSetup& setup) { return tunables_in(setup, Side::Home, any_table); }

}  // namespace toepoke::catalogue
