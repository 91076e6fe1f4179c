#include <set>

#include <doctest/doctest.h>

#include "assets/sheet_file.hpp"
#include "catalogue/match_options.hpp"
#include "catalogue/mode_file.hpp"
#include "catalogue/team_file.hpp"
#include "core/file_error.hpp"
#include "files/locations.hpp"
#include "files/text_file.hpp"
#include "files/tunables_file.hpp"
#include "platform/user_files.hpp"
#include "support/damage.hpp"
#include "support/scratch.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

using namespace platform;
using namespace files;
using namespace assets;
using namespace catalogue;

void play_with(const Tweak& tweak) { Trial{"", 1, tweak}.run_for(4); }

}  // namespace

TEST_CASE("every level and surface loads, and the two teams are equal") {
  for (const auto& [level, path, own, folder] : game_files().of(FileKind::Level))
    CHECK(load_setup({.level = {level, level}}).level.home.dive_speed > 0);
  for (const auto& [surface, path, own, folder] : game_files().of(FileKind::Surface))
    CHECK(load_setup({.surface = surface}).match.surface.gravity > 0);
  const BySide<Team>& teams = default_setup().match.teams;
  for (std::size_t slot = 0; slot < teams.home.formation.size(); ++slot) {
    CHECK(teams.home.formation[slot].place == teams.away.formation[slot].place);
    CHECK(teams.home.squad[slot].ratings == teams.away.squad[slot].ratings);
  }
}

TEST_CASE("every tunable has a path of its own, some help, and a value in its range") {
  std::set<std::string> paths;
  for (const Tunable& tunable : all_tunables(default_setup())) {
    INFO(std::string{tunable.path});
    const std::string_view sentence = tunable.help;
    CHECK((sentence.ends_with('.') && std::islower(sentence.front()) == 0));
    CHECK(paths.insert(tunable.path).second);
    CHECK(std::string_view{tunable.help}.size() > 10);
    CHECK((tunable.value >= tunable.lowest && tunable.value <= tunable.highest));
  }
}

TEST_CASE("a table's file must give every value") {
  CHECK_THROWS_WITH_AS(read_table<Level>(Yaml::parse("level:\n  reaction: 0.2", "mine.yaml")),
                       doctest::Contains{"mine.yaml:1: 'level' lacks '"}, FileError);
}

TEST_CASE("a weights file changes one side, and a --set wins over it") {
  const ScratchFolder folder;
  MatchOptions options;
  options.weights.home = folder.write("keen.yaml", "carrier: {shot: 12, keep: 1}");
  options.sets = {"carrier.keep=2", "away.movement.run_speed=8", "ball.bounce=0.3"};
  const GameSetup setup = load_setup(options);
  CHECK(setup.ai.home.carrier.shot.value == 12);
  CHECK(setup.ai.away.carrier.shot.value == default_setup().ai.away.carrier.shot.value);
  CHECK(setup.ai.home.carrier.keep.value == 2);
  CHECK(setup.ai.away.carrier.keep.value == 2);
  CHECK(setup.match.player_tuning.away.movement.run_speed.value == 8);
  CHECK(setup.match.player_tuning.home.movement.run_speed.value == 10);
  CHECK(setup.match.surface.bounce.value == 0.3);
}

TEST_CASE("each seat has its own assists") {
  MatchOptions options;
  for (const Side side : {Side::Home, Side::Home, Side::Away}) options.seats.push_back(side);
  CHECK(load_setup(options).seats[0].assists.pass == Assist::Full);
  options.assists = {Assist::Off, Assist::Light};
  const PerSeat<SeatSetup> seats = load_setup(options).seats;
  CHECK(seats[0].assists.shot == Assist::Off);
  CHECK(seats[2].assists.switching == Assist::Light);
}

TEST_CASE("a scenario's mistakes are named with their lines") {
  const std::string start = "seconds: 1\nball: {pos: [0, 0, 0]}\n";
  const std::vector<std::pair<std::string, const char*>> cases{
      {"seconds: 1", "scenario:1: the file lacks 'ball'"},
      {"seconds: 1\nball: {pos: [50, 0, 0]}", "scenario:2: that is outside the walls"},
      {"seconds: 1\nball: {pos: [0, 0, 0], last_touch: H2}", "scenario:2: H2 is not on the pitch"},
      {start + "players:\n  H9: {pos: [0, 0]}", "scenario:4: there is no player 'H9'; arcade has H1 to H7"},
      {start + "players:\n  H2: {pos: [0, 0], seat: 2}", "scenario:4: there is no seat 1"},
      {start + "pads:\n  - {tick: 0, seat: 1}", "scenario:4: nobody has seat 1"},
      {start + "restart: {kind: kick_off, team: home}", "scenario:3: 'restart' takes the place of 'ball'"},
  };
  for (const auto& [text, expected] : cases) CHECK_THROWS_WITH_AS(Trial{text}, doctest::Contains{expected}, FileError);
}

TEST_CASE("a damaged file gives an error with a line, or a game that plays") {
  const MatchSetup& match = default_setup().match;
  const auto parsed = [](const std::string& text) { return Yaml::parse(text, "damaged.yaml"); };
  CHECK(survives_damage("tests/scenarios/cross.yaml", [](const std::string& text) { Trial{text + "\n"}.run_for(2); }));
  CHECK(survives_damage("data/teams/reds.yaml", [&](const std::string& text) {
    play_with([&](GameSetup& setup) {
      setup.match.teams.home = fielded(read_team_file(parsed(text), "reds", game_files()), match.mode, game_files());
    });
  }));
  CHECK(survives_damage("data/modes/arcade.yaml", [&](const std::string& text) {
    play_with(
        [&](GameSetup& setup) { setup.match.mode.pitch = read_mode(parsed(text), "arcade", game_files()).pitch; });
  }));
  CHECK(survives_damage("data/surfaces/dry.yaml", [&](const std::string& text) {
    play_with([&](GameSetup& setup) { setup.match.surface = read_table<Surface>(parsed(text)); });
  }));
  CHECK(survives_damage("sprites/players.yaml", [&](const std::string& text) {
    play_with([&](GameSetup& setup) { setup.match.sheet = read_sheet(parsed(text)); });
  }));
}

TEST_CASE("the game plays on with its tunables anywhere in their ranges") {
  Random random{1};
  const auto scramble = [&](std::span<Tunable> tunables) {
    for (Tunable& tunable : tunables) {
      const std::array values{tunable.lowest, tunable.highest, tunable.value, tunable.value};
      tunable.value = values.at(random.below(values.size()));
    }
  };
  for (int round = 0; round < 60; ++round) {
    Trial trial{"", 1, [&](GameSetup& setup) {
                  setup.seats.push_back({Side::Away});
                  edit_tunables(setup.match.surface, scramble);
                  edit_tunables(setup.match.tuning, scramble);
                  for (const Side side : both_sides) {
                    edit_tunables(setup.match.player_tuning[side], scramble);
                    edit_tunables(setup.ai[side], scramble);
                    edit_tunables(setup.level[side], scramble);
                    edit_tunables(setup.control[side], scramble);
                  }
                }};
    for (int burst = 0; burst < 120; ++burst)
      trial.run(12, Pad{{random.uniform(-1, 1), 0.5}, static_cast<unsigned>(random.below(32))});
    CAPTURE(round);
    CHECK(length(trial.ball().pos) < 1000);
    for (const Player& player : trial.match().players) CHECK(length(player.pos) < 100);
  }
}

TEST_CASE("a level may change its own side's weights, and never its bodies") {
  const GameSetup setup = load_setup({.level = {"normal", "rookie"}});
  CHECK(setup.ai.away.defence.jockey_off > setup.ai.home.defence.jockey_off);

  const ScratchHome home;
  const std::filesystem::path mine = user_data_folder() / "levels" / "cheat.yaml";
  save_file(mine, read_text_file(game_files().find(FileKind::Level, "normal")->path) + "movement: {run_speed: 15}\n");
  CHECK_THROWS_WITH(load_setup({.level = {"normal", "cheat"}}), doctest::Contains("unknown key 'movement'"));
}

TEST_CASE_FIXTURE(ScratchHome, "a mode's tunables take effect at every level, and weights and --set win over them") {
  const std::string mode = read_text_file(game_files().find(FileKind::Mode, "arcade")->path);
  save_file(user_data_folder() / "modes/slow.yaml", mode + "  level: {reaction: 0.9}\n  defence: {jockey_off: 1.5}\n");
  const GameSetup setup = load_setup({.mode = "slow", .level = {"legend", "rookie"}});
  CHECK(setup.level.home.reaction == 0.9);
  CHECK(setup.level.away.reaction == 0.9);
  CHECK(setup.level.home.whim < setup.level.away.whim);
  CHECK(setup.ai.home.defence.jockey_off == 1.5);
  CHECK(setup.ai.away.defence.jockey_off == load_setup({.level = {"rookie"}}).ai.home.defence.jockey_off);

  const GameSetup tuned = load_setup(
      {.mode = "slow", .weights = {write("w.yaml", "level: {reaction: 0.2}")}, .sets = {"away.level.reaction=0.3"}});
  CHECK(tuned.level.home.reaction == 0.2);
  CHECK(tuned.level.away.reaction == 0.3);
}

TEST_CASE("a scenario chooses its match, and a flag wins over it") {
  const Yaml scenario = Yaml::parse(
      "{mode: classic, home: brazil, away: poland, away_level: rookie, home_handicap: 2, minutes: 10, night: true,\n"
      " laws: {offside: false}, home_tactics: {formation: 5-3-2}, seconds: 1, ball: {pos: [0, 0, 0]}}",
      "s.yaml");
  const GameSetup setup = load_setup({.scenario = scenario}, game_files());
  CHECK(setup.match.teams.away.name == "Poland");
  CHECK(setup.match.teams.home.formation_id == "5-3-2");
  CHECK(setup.level.away.reaction > default_setup().level.away.reaction);
  CHECK(setup.match.half_length == to_ticks(300));
  CHECK(setup.match.night);
  CHECK(setup.match.mode.laws == Laws{false, true, true});
  const double usual_speed = default_setup().match.player_tuning.home.movement.run_speed;
  CHECK(setup.match.player_tuning.home.movement.run_speed < usual_speed);

  const GameSetup flagged = load_setup({.team = {"reds"}, .handicap = {0}, .scenario = scenario}, game_files());
  CHECK(flagged.match.teams.home.name == "Reds");
  CHECK(flagged.match.teams.home.formation_id == "4-4-2");
  CHECK(flagged.match.teams.away.name == "Poland");
  CHECK(flagged.match.player_tuning.home.movement.run_speed == usual_speed);

  for (const auto& [line, expected] :
       {std::pair{"home: brasil", "s.yaml:3: 'brasil' is not one of the teams; did you mean"},
        {"home_tactics: {line_up: [Nobody]}", "s.yaml:3: not all of these play for Reds"},
        {"home_tactics: {formation: 4-4-2}", "s.yaml:3: 4-4-2 is for 11 players"}}) {
    const Yaml bad = Yaml::parse(std::string{"seconds: 1\nball: {pos: [0, 0, 0]}\n"} + line, "s.yaml");
    CHECK_THROWS_WITH_AS(load_setup({.scenario = bad}, game_files()), doctest::Contains{expected}, FileError);
  }
}

}  // namespace toepoke::testing
