#include "content/match_options.hpp"

#include <fmt/format.h>

#include "content/file_error.hpp"
#include "content/mode_file.hpp"
#include "content/names.hpp"
#include "content/scenario_choices.hpp"
#include "content/scenario_file.hpp"
#include "content/team_file.hpp"
#include "content/tunables_file.hpp"
#include "content/words.hpp"
#include "core/scalar.hpp"

namespace toepoke {
namespace {

struct SharedTunables {
  Surface surface;
  MatchTuning match;
};

struct SideTunables {
  PlayerTuning players;
  AiTuning ai;
  ControlTuning control;
  Level level;
};

MatchOptions with_usual_choices(MatchOptions options) {
  const BySide<std::string> usual_teams{"reds", "blues"};
  options.mode = options.mode.value_or("arcade");
  options.minutes = options.minutes.value_or(4);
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

// It can reach the mind's tunables, and not the body's.
void apply_level(const Yaml& file, SideTunables& side) {
  struct {
    AiTuning ai;
    Level level;
  } mind{side.ai, side.level};
  edit_tunables(mind, [&](std::span<Tunable> all) { read_tunables(file, all, Coverage::WholeLevel); });
  side.ai = mind.ai;
  side.level = mind.level;
}

void apply_weights(const Yaml& file, SideTunables& side) {
  edit_tunables(side, [&](std::span<Tunable> all) { read_tunables(file, all, Coverage::Partial); });
}

// A level's few weights are what sets it apart, so they win over the mode's. But every level gives all of `level.*`, so
// there the mode wins, or it could never have a say.
void apply_mode_and_level(const Yaml& mode, const Yaml& level, SideTunables& side) {
  const std::optional<Yaml> of_the_mode = mode.find("tunables");
  if (of_the_mode) apply_weights(*of_the_mode, side);
  apply_level(level, side);
  SideTunables again = side;
  if (of_the_mode) apply_weights(*of_the_mode, again);
  side.level = again.level;
}

BySide<SideTunables> load_side_tunables(const MatchOptions& options, const Mode& mode, const DataFiles& files) {
  const SideTunables common{read_table<PlayerTuning>(files.read(FileKind::Tuning, "players")),
                            read_table<AiTuning>(files.read(FileKind::Tuning, "ai")),
                            read_table<ControlTuning>(files.read(FileKind::Tuning, "control"))};
  BySide<SideTunables> sides{common, common};
  for (const Side side : both_sides) {
    const Yaml level = files.read(FileKind::Level, files.chosen_id(FileKind::Level, *options.level[side]));
    apply_mode_and_level(files.read(FileKind::Mode, mode.id), level, sides[side]);
    if (!options.weights[side]) continue;
    apply_weights(files.read(files.chosen(FileKind::Weights, *options.weights[side]).path), sides[side]);
  }
  return sides;
}

std::vector<Tunable> listed(const SharedTunables& shared, const SideTunables& side) {
  std::vector<Tunable> all;
  std::ranges::copy(tunables_of(shared), std::back_inserter(all));
  std::ranges::copy(tunables_of(side), std::back_inserter(all));
  return all;
}

void apply_set(std::string_view set, SharedTunables& shared, BySide<SideTunables>& sides) {
  const std::size_t equals = set.find('=');
  if (equals == std::string_view::npos) throw UsageError{fmt::format("--set: '{}' should be PATH=VALUE", set)};
  std::string_view path = set.substr(0, equals);
  const auto only_side = place_among(path.substr(0, path.find('.')), side_names);
  if (only_side) path.remove_prefix(path.find('.') + 1);

  bool found = false;
  const auto edit = [&](std::span<Tunable> all) { found = set_tunable(all, path, set.substr(equals + 1)); };
  edit_tunables(shared, edit);
  if (found && only_side) throw UsageError{fmt::format("--set: {} is the same for both sides; name no side", path)};
  if (found) return;
  for (const Side side : both_sides) {
    if (!only_side || side == static_cast<Side>(*only_side)) edit_tunables(sides[side], edit);
  }
  if (found) return;
  std::vector<std::string_view> paths;
  for (const Tunable& tunable : listed(shared, sides.home)) paths.emplace_back(tunable.path);
  throw UsageError{fmt::format("--set: there is no tunable '{}' (`toepoke tunables` lists them); {}", path,
                               suggestion(path, paths))};
}

void load_tunables(GameSetup& setup, const MatchOptions& options, const DataFiles& files) {
  const std::string surface = files.chosen_id(FileKind::Surface, options.surface.value_or(setup.match.mode.surface));
  SharedTunables shared{read_table<Surface>(files.read(FileKind::Surface, surface)),
                        read_table<MatchTuning>(files.read(FileKind::Tuning, "match"))};
  BySide<SideTunables> sides = load_side_tunables(options, setup.match.mode, files);
  for (const std::string& set : options.sets) apply_set(set, shared, sides);

  setup.match.surface = shared.surface;
  setup.match.surface_id = surface;
  setup.match.tuning = shared.match;
  for (const Side side : both_sides) {
    setup.match.player_tuning[side] = sides[side].players;
    setup.ai[side] = sides[side].ai;
    setup.control[side] = sides[side].control;
    setup.level[side] = sides[side].level;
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

GameSetup load_setup(const MatchOptions& chosen, const DataFiles& files) {
  const MatchOptions options = with_usual_choices(chosen.scenario ? with_scenarios_choices(chosen, files) : chosen);
  GameSetup setup{.loaded_from = std::make_shared<const MatchOptions>(options)};
  for (const Side side : options.seats) setup.seats.push_back({side});
  MatchSetup& match = setup.match;
  const std::string mode = files.chosen_id(FileKind::Mode, *options.mode);
  match.mode = read_mode(files.read(FileKind::Mode, mode), mode, files);
  match.mode.laws = kept_by_both(match.mode.laws, options.laws);
  match.knockout = options.knockout;
  match.night = options.night;
  match.sheet = files.sheet();
  match.half_length = std::max(to_ticks(*options.minutes * 60 / 2), 1);
  for (const Side side : both_sides) match.teams[side] = load_team(*options.team[side], match.mode, files);
  if (options.scenario) apply_scenarios_tactics(options, match, files);
  load_tunables(setup, options, files);
  for (const Side side : both_sides) apply_handicap(setup, side, *options.handicap[side]);
  if (options.scenario) setup.scenario = read_scenario(*options.scenario, match.mode, setup.seats);
  if (options.someone_plays && setup.seats.empty()) setup.seats.push_back({Side::Home});
  for (int seat = 0; seat < setup.seats.size() && !options.assists.empty(); ++seat) {
    const Assist assist = options.assists[std::min<std::size_t>(seat, options.assists.size() - 1)];
    setup.seats[seat].assists = {assist, assist, assist};
  }
  return setup;
}

std::vector<Tunable> all_tunables(const GameSetup& setup) {
  return listed({setup.match.surface, setup.match.tuning},
                {setup.match.player_tuning.home, setup.ai.home, setup.control.home, setup.level.home});
}

}  // namespace toepoke
