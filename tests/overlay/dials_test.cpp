#include <thread>

#include "catalogue/challenge_file.hpp"
#include "catalogue/formation_file.hpp"
#include "catalogue/team_file.hpp"
#include "core/file_error.hpp"
#include "overlay/fixture.hpp"
#include "overlay/workbench/saving.hpp"
#include "platform/user_files.hpp"
#include "support/rovers.hpp"
#include "support/scratch.hpp"

namespace toepoke::testing {
namespace {

using namespace platform;
using namespace files;
using namespace catalogue;
using namespace overlay;

Contest::Standing played_out(const Benched& match, Side side, int matches, int jobs) {
  const Contest contest{match.game.setup(), match.bench.dials(), side, matches, jobs};
  while (!contest.finished()) std::this_thread::sleep_for(std::chrono::milliseconds{5});
  return contest.standing();
}

}  // namespace

TEST_CASE("every tunable has a dial, and each reaches the running game") {
  Benched match;
  Dials& dials = match.bench.dials();
  REQUIRE(dials.all().size() == all_tunables(match.game.setup()).size());
  for (const Dial& dial : dials.all()) {
    const double far_end = dial.value.home == dial.about.highest ? dial.about.lowest : dial.about.highest;
    dials.set(dial.about.path, Side::Home, (dial.value.home * 99 + far_end) / 100);
  }
  match.run_to(1);
  for (const Tunable& tunable : all_tunables(match.game.setup())) {
    const Dial& dial = match.dial(tunable.path);
    CHECK(tunable.value == dial.value.home);
    CHECK(dial.is_edited(Side::Home));
    CHECK(dial.is_edited(Side::Away) == dial.shared);
  }
}

TEST_CASE("a dial keeps to its range, and is found by any words of its path or help") {
  Benched match;
  match.bench.dials().set("carrier.shot", {}, 1e9);
  const Dial& shot = match.dial("carrier.shot");
  CHECK(shot.value.away == shot.about.highest);
  CHECK(shot.matches("SCORING carr"));
  CHECK_FALSE(shot.matches("carrier keeper"));
}

TEST_CASE("saved weights are read back exactly, with those that the match began with") {
  const ScratchHome home;
  Benched match{{.sets = {"away.cover.marks=0.25"}}};
  match.bench.dials().set("carrier.keep", Side::Away, 1.0 / 3);
  match.bench.dials().set("movement.run_speed", Side::Away, 6.5);
  match.bench.dials().set("carrier.space", Side::Home, 4);
  save_weights(match.bench.dials(), Side::Away, match.game.setup(), own_file("weights", "żółw"));

  const GameSetup loaded = load_setup({.weights = {"żółw", std::nullopt}});
  CHECK(loaded.ai.home.carrier.keep == 1.0 / 3);
  CHECK(loaded.ai.home.cover.marks == 0.25);
  CHECK(loaded.match.player_tuning.home.movement.run_speed == 6.5);
  CHECK(loaded.ai.home.carrier.space.value == default_setup().ai.home.carrier.space.value);
  for (const char* name : {"", "../up", ".hidden"}) CHECK_THROWS_AS(own_file("weights", name), UsageError);
}

TEST_CASE("saving one side over the file that the other is using changes neither") {
  const ScratchHome home;
  const std::string file = home.write("mine.yaml", "carrier: {keep: 1}");
  Benched match{{.weights = {std::nullopt, file}, .handicap = {1, 0}}};
  match.bench.dials().set("carrier.space", Side::Home, 4);
  const std::vector<Dial> before = match.bench.dials().all();
  match.bench.save_weights(Side::Home, file);
  CHECK(load_setup({.weights = {file, std::nullopt}}).ai.home.carrier.space == 4);

  save_file(own_file("weights", "another"), "carrier: {keep: 2}");  // so that all are read again
  match.bench.look_at_files();
  match.run_to(1);
  CHECK(std::ranges::equal(before, match.bench.dials().all(), {}, &Dial::value, &Dial::value));
  CHECK(match.game.setup().ai.away.carrier.keep == 1);
  CHECK(match.bench.has_unsaved_edits());  // no file has the away side's any more
}

TEST_CASE("edits are unsaved until each side is as its files have it, or as it was last saved") {
  const ScratchHome home;
  const std::string file = home.write("base.yaml", "carrier: {keep: 1}");
  Benched match{{.weights = {file, std::nullopt}}};
  Workbench& bench = match.bench;
  CHECK_FALSE(bench.has_unsaved_edits());
  bench.dials().set("carrier.space", {}, 4);
  CHECK(bench.has_unsaved_edits());
  bench.save_weights(Side::Home, own_file("weights", "one"));
  CHECK(bench.has_unsaved_edits());
  CHECK_THROWS_AS(bench.save_weights(Side::Away, std::filesystem::path{file} / "no folder"), FileError);
  CHECK(bench.has_unsaved_edits());
  bench.save_weights(Side::Away, own_file("weights", "two"));
  CHECK_FALSE(bench.has_unsaved_edits());

  save_file(file, "carrier: {keep: 2}");
  bench.look_at_files();
  CHECK_FALSE(bench.has_unsaved_edits());
  bench.dials().set("carrier.space", Side::Home, 3);
  CHECK(bench.has_unsaved_edits());
  bench.dials().reset_all(Side::Home);
  CHECK_FALSE(bench.has_unsaved_edits());

  // A weights file cannot hold the referee's.
  bench.dials().set("match.break_pause", {}, 1.25);
  bench.save_weights(Side::Away, own_file("weights", "two"));
  CHECK(bench.has_unsaved_edits());
  CHECK(bench.dials().own_edits(Side::Home) == 0);
}

TEST_CASE("a file that changes is read again, and a bad edit keeps the old values") {
  const ScratchHome home;
  const std::string file = home.write("mine.yaml", "carrier: {keep: 1}");
  Benched match{{.weights = {file, std::nullopt}}};
  match.bench.dials().set("carrier.space", Side::Home, 4);
  const auto edit = [&](const std::string& text) {
    save_file(file, text);
    match.bench.look_at_files();
    match.run_to(match.bench.now() + 1);
    return match.game.setup().ai.home.carrier;
  };
  CHECK(edit("carrier: {keep: 2, space: 1}").keep == 2);
  CHECK(match.game.setup().ai.home.carrier.space == 4);
  CHECK_FALSE(match.dial("carrier.keep").is_edited());

  CHECK(edit("carrier:\n  keep: 3\n  spaec: 1").keep == 2);
  CHECK(match.bench.file_problem().find("mine.yaml:3") != std::string::npos);
  CHECK(edit("carrier: {keep: 3.5}").keep == 3.5);
  CHECK(match.bench.file_problem().empty());
}

TEST_CASE_FIXTURE(ScratchHome, "a saved moment has its teams, their levels and the men who are on") {
  Benched live{{.mode = "classic",
                .team = {"brazil", write("ours.yml", rovers())},
                .level = {"hard", "easy"},
                .minutes = 20,
                .laws = {false, true, false}}};
  live.run_to(200);
  Team changed = live.game.team_now(Side::Home);
  changed.formation_id = "5-3-2";
  changed.formation = load_formation("5-3-2", DataFiles{});
  changed.style.depth = from_hundred(10);
  std::swap(changed.squad[3], changed.squad[14]);
  std::swap(changed.squad[5], changed.squad[9]);
  live.loop.apply(commands::ChangeTeam{Side::Home, changed});
  const std::filesystem::path file = own_file("scenarios", "moment");
  save_situation(live.game, file);

  const DataFiles files;
  const Yaml scenario = files.read(files.chosen(FileKind::Scenario, "moment").path);
  const Game again{std::make_shared<const GameSetup>(load_setup({.scenario = scenario})), 1};
  const MatchSetup& setup = again.setup().match;
  CHECK(setup.teams.home.name == "Brazil");
  CHECK(setup.teams.away.name == "Rovers");
  CHECK(setup.teams.home.style == changed.style);
  CHECK(setup.mode.laws == Laws{false, true, false});
  CHECK(setup.half_length == live.game.setup().match.half_length);
  CHECK(again.setup().level.away.reaction == live.game.setup().level.away.reaction);
  REQUIRE(again.match().players.size() == 22);
  for (const Player& player : again.match().players) {
    const std::vector<Footballer>& squad = live.game.setup().match.teams[player.side].squad;
    const auto slot =
        std::ranges::find(squad, setup.teams[player.side].squad[player.slot].name, &Footballer::name) - squad.begin();
    const PlayerIndex index = live.game.match().find({player.side, static_cast<int>(slot)});
    REQUIRE(index != nobody);
    CHECK(within(player.pos, live.game.match().players[index].pos, 0.3));
    CHECK(player.place == live.game.match().players[index].place);
  }
}

TEST_CASE_FIXTURE(ScratchHome, "a moment saved as a challenge seats the person on the side that has the ball") {
  Benched live{{.mode = "arcade"}};
  live.run_to(400);
  const Match& match = live.game.match();
  REQUIRE(match.outlook.first != nobody);
  const std::filesystem::path file = own_file("challenges", "Break away");
  save_challenge(live.game, file);

  const DataFiles files;
  const Challenge challenge = read_challenge(files.read(file), "break_away", files);
  CHECK(challenge.name == "Break away");
  REQUIRE(challenge.setup->seats.size() == 1);
  CHECK(challenge.setup->seats[0].side == match.players[match.outlook.first].side);
}

TEST_CASE("any moment of a match can be saved as a scenario that starts the same") {
  const ScratchFolder folder;
  const auto file = folder.path() / "moment.yaml";
  for (const char* mode : {"classic", "arcade", "cage"}) {
    Benched live{{.mode = mode, .surface = "wet", .minutes = 1}};
    const Match& match = live.game.match();
    for (Tick tick = 0; !live.game.finished(); tick += 331) {
      live.run_to(tick);
      save_situation(live.game, file);
      const Game again{std::make_shared<const GameSetup>(load_setup({.scenario = Yaml::load(file)})), 1};
      CHECK(again.setup().match.surface_id == "wet");
      CHECK(again.match().referee.score == match.referee.score);
      if (match.referee.phase() != Phase::Play || match.held_by != nobody) continue;
      const double turn = match.referee.home_attacks;
      CHECK(within(again.match().ball.in(10).pos.xy() * turn, match.ball.in(10).pos.xy(), 0.05));
      for (const Player& player : again.match().players) {
        // After a substitution the line-up is another, so he is known by his name.
        const std::string& name = again.setup().match.footballer(player.member()).name;
        const Player& was = *std::ranges::find(
            match.players, name, [&](const Player& other) { return match.setup->footballer(other.member()).name; });
        CHECK(within(player.pos * turn, was.pos, 0.3));
        CHECK(within(player.vel * turn, was.vel, 0.01));
      }
    }
  }
}

TEST_CASE("a contest stays that of the side that it was played for") {
  Benched match{{.mode = "cage", .minutes = 0.1}};
  Dials& dials = match.bench.dials();
  dials.set("carrier.space", Side::Away, 4);
  const Contest contest{match.game.setup(), dials, Side::Away, 2, 1};
  for (const char* path : {"carrier.space", "carrier.keep"}) dials.set(path, Side::Home, 3);
  CHECK_FALSE(contest.is_outdated(dials));
  dials.set("carrier.keep", Side::Away, 3);
  CHECK(contest.is_outdated(dials));
  CHECK(contest.side() == Side::Away);
  CHECK(contest.edits() == 1);
}

TEST_CASE("a contest is level with no edits, and finds a bad one out on any number of threads") {
  Benched match{{.mode = "cage", .level = {"legend", "normal"}, .minutes = 0.5}};
  const Contest::Standing level = played_out(match, Side::Home, 4, 2);
  CHECK(level.points.share() == 0.5);
  for (const Contest::Standing::Figure& figure : level.figures) {
    CHECK(figure.mean.home.value() == doctest::Approx(figure.mean.away.value()));
    CHECK_FALSE(figure.differs());
  }
  CHECK(level.ball.home.cells == level.ball.away.cells);

  match.bench.dials().set("movement.run_speed", Side::Away, 1);
  match.bench.dials().set("movement.sprint_speed", Side::Away, 1);
  const Contest::Standing slow = played_out(match, Side::Away, 10, 1);
  CHECK(slow.points.interval().highest < 0.5);
  CHECK(slow.figures.front().differs());
  CHECK(played_out(match, Side::Away, 10, 3).ball.home.cells == slow.ball.home.cells);
}

}  // namespace toepoke::testing
