// What is shown round a match, and that none of it changes the match.
#include <set>

#include <doctest/doctest.h>

#include "game/hash.hpp"
#include "screens/sitting.hpp"

namespace toepoke::testing {
namespace {

using namespace screens;

struct MatchDay : Sitting {
  MatchDay() { console.settings.walk_outs = true; }

  MatchScreen& match() { return *console.screens.find<MatchScreen>(); }
  [[nodiscard]] Tick played() const { return game().match().tick; }

  void watch(const catalogue::MatchOptions& options, std::uint64_t seed, Opening opening) {
    const auto setup = std::make_shared<const GameSetup>(catalogue::load_setup(options));
    console.screens.open(
        std::make_unique<MatchScreen>(console, MatchPlan{.setup = setup, .seed = seed, .opening = opening}));
  }

  // Looks twice a second.
  bool comes_to_show(std::string_view words) {
    while (played() == 0 && !shows(words)) run(30);
    return played() == 0;
  }
};

}  // namespace

TEST_CASE_FIXTURE(MatchDay, "three presses lead through the ground, both line-ups and the toss to the kick-off") {
  start_a_match();
  const BySide<Team>& teams = match().view().teams();
  CHECK(shows("Skip"));
  CHECK(comes_to_show(teams.away.name));
  CHECK(comes_to_show(teams.home.squad.front().name));
  CHECK(comes_to_show(teams.away.squad.front().name));
  CHECK(comes_to_show("win the toss"));
  CHECK_FALSE(comes_to_show("anything more"));
  CHECK(game().match().referee.phase() == Phase::KickOff);
}

TEST_CASE_FIXTURE(MatchDay, "one press skips the whole opening without kicking off, and a rematch has none") {
  start_a_match();
  run(20);
  press("a");
  run(20);
  CHECK(played() >= 19);
  CHECK(game().match().referee.phase() == Phase::KickOff);

  match().start_again();
  run(5);
  CHECK(played() == 5);
}

TEST_CASE_FIXTURE(MatchDay, "a match with an opening, a card's scene and a freeze is the match that has none") {
  console.settings.goal_replays = false;
  std::set<Phase> waited_in;
  for (std::uint64_t seed = 8; seed < 60 && !(waited_in.contains(Phase::Restart) && waited_in.contains(Phase::Goal));
       ++seed) {
    watch({.mode = "classic", .minutes = 2}, seed, Opening::Full);
    while (!game().finished()) {
      const Tick before = played();
      run(1);
      if (played() == before) waited_in.insert(game().match().referee.phase());
    }
    MatchLoop unwatched{std::make_shared<const GameSetup>(game().setup()), seed};
    unwatched.play_out();
    CHECK(hash_of(unwatched.game()) == hash_of(game()));
    console.screens.close(match());
  }
  for (const Phase phase : {Phase::KickOff, Phase::Restart, Phase::Goal}) CHECK(waited_in.contains(phase));
}

TEST_CASE_FIXTURE(MatchDay, "skipped, no goal keeps people waiting for more than two thirds of a second") {
  watch({.mode = "cage", .minutes = 2}, 3, Opening::None);
  int goals = 0;
  for (; !game().finished(); run(1)) {
    if (screen() == "half_time") type("Enter");
    if (game().match().referee.phase() != Phase::Goal) continue;
    const Tick went_in = ticks_run;
    while (game().match().referee.phase() == Phase::Goal) type("Enter");
    CHECK(ticks_run - went_in <= 42);  // the last press takes two
    ++goals;
  }
  CHECK(goals > 0);
}

TEST_CASE_FIXTURE(MatchDay, "a person who scores picks the celebration with a button") {
  const char* const open_goal = "seconds: 9\nball: {pos: [30.7, 0, 0]}\nplayers: {H7: {pos: [30, 0], seat: 1}}";
  console.roster.join(input::pad_device(0), {Side::Home});
  watch({.scenario = files::Yaml::parse(open_goal, "open goal")}, 1, Opening::None);
  run(5);
  press("b");
  for (Tick tick = 0; tick < 120 && game().match().referee.phase() != Phase::Goal; ++tick) run(1);
  REQUIRE(shows("Robot"));
  press("y");
  run(90);
  CHECK(game().setup().match.sheet.clips[match().seen().players[0].clip].name == "robot");
}

}  // namespace toepoke::testing
