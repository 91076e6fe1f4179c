// What is shown round a match, and that none of it changes the match.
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
  const catalogue::MatchOptions options{.mode = "classic", .minutes = 2};
  watch(options, 8, Opening::Full);
  std::map<Phase, Tick> waited;
  while (!game().finished()) {
    const Tick before = played();
    run(1);
    if (played() == before) ++waited[game().match().referee.phase()];
  }
  for (const Phase phase : {Phase::KickOff, Phase::Restart, Phase::Goal}) CHECK(waited[phase] > 0);

  MatchLoop unwatched{std::make_shared<const GameSetup>(game().setup()), game().seed()};
  unwatched.play_out();
  CHECK(hash_of(unwatched.game()) == hash_of(game()));
}

}  // namespace toepoke::testing
