#include "content/match_options.hpp"

#include <fmt/core.h>

#include "content/file_error.hpp"
#include "content/locations.hpp"
#include "content/mode_file.hpp"
#include "content/names.hpp"
#include "content/scenario_file.hpp"
#include "content/sheet_file.hpp"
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

Yaml load_data(std::string_view kind, std::string_view id) { return Yaml::load(data_file(kind, id)); }

std::string chosen_id(std::string_view kind, const std::string& choice) {
  const std::vector<std::string> ids = data_ids(kind);
  const std::vector<std::string_view> names{ids.begin(), ids.end()};
  if (const auto place = place_among(choice, names)) return ids[*place];
  throw UsageError{fmt::format("'{}' is not one of the {}; {}", choice, kind, suggestion(choice, names))};
}

// The command line wins over the scenario, and the scenario over the default.
std::string id_for(std::string_view key, const std::optional<std::string>& chosen, const MatchOptions& options,
                   const std::string& fallback) {
  const std::string kind = fmt::format("{}s", key);
  if (chosen) return chosen_id(kind, *chosen);
  const auto in_scenario = options.scenario ? options.scenario->find(key) : std::nullopt;
  return in_scenario ? data_id_named_by(*in_scenario, kind) : fallback;
}

// An id may have a dot in it.
DataFile chosen_file(std::string_view kind, const std::string& choice) {
  const std::filesystem::path path = choice;
  const bool is_id = std::ranges::any_of(data_ids(kind), [&](const std::string& id) { return same_word(id, choice); });
  std::error_code unreachable;
  const bool is_file = path.has_extension() || path.has_parent_path() || std::filesystem::exists(path, unreachable);
  if (!is_id && is_file) return {path.stem().string(), path};
  const std::string id = chosen_id(kind, choice);
  return {id, data_file(kind, id)};
}

Team load_team(const std::string& choice, const MatchSetup& match, const Palette& palette) {
  const DataFile file = chosen_file("teams", choice);
  return read_team(Yaml::load(file.path), file.id, match.mode, match.sheet, palette);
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

BySide<SideTunables> load_side_tunables(const MatchOptions& options, const Mode& mode) {
  const SideTunables common{read_table<PlayerTuning>(load_data("tuning", "players")),
                            read_table<AiTuning>(load_data("tuning", "ai")),
                            read_table<ControlTuning>(load_data("tuning", "control"))};

  const Yaml mode_file = load_data("modes", mode.id);
  const std::optional<Yaml> of_the_mode = mode_file.find("tunables");
  BySide<SideTunables> sides{common, common};
  for (const Side side : both_sides) {
    if (of_the_mode)
      edit_tunables(sides[side], [&](std::span<Tunable> all) { read_tunables(*of_the_mode, all, Coverage::Partial); });
    apply_level(load_data("levels", chosen_id("levels", options.level[side])), sides[side]);
    if (!options.weights[side]) continue;
    const Yaml weights = Yaml::load(chosen_file("weights", *options.weights[side]).path);
    edit_tunables(sides[side], [&](std::span<Tunable> all) { read_tunables(weights, all, Coverage::Partial); });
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

void load_tunables(GameSetup& setup, const MatchOptions& options) {
  const std::string surface = id_for("surface", options.surface, options, setup.match.mode.surface);
  SharedTunables shared{read_table<Surface>(load_data("surfaces", surface)),
                        read_table<MatchTuning>(load_data("tuning", "match"))};
  BySide<SideTunables> sides = load_side_tunables(options, setup.match.mode);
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

GameSetup load_setup(const MatchOptions& options) {
  if (options.scenario) check_scenario_keys(*options.scenario);
  GameSetup setup{.loaded_from = std::make_shared<const MatchOptions>(options)};
  for (const Side side : options.seats) setup.seats.push_back({side});
  MatchSetup& match = setup.match;
  const std::string mode = id_for("mode", options.mode, options, "arcade");
  match.mode = read_mode(load_data("modes", mode), mode);
  Laws& laws = match.mode.laws;
  laws = {laws.offside && options.laws.offside, laws.fouls && options.laws.fouls, laws.cards && options.laws.cards};
  match.knockout = options.knockout;
  match.night = options.night;
  match.sheet = load_sheet();
  match.half_length = std::max(to_ticks(options.minutes * 60 / 2), 1);
  const Palette palette = load_palette();
  for (const Side side : both_sides) match.teams[side] = load_team(options.team[side], match, palette);
  load_tunables(setup, options);
  for (const Side side : both_sides) apply_handicap(setup, side, options.handicap[side]);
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
