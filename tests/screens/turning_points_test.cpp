#include <thread>

#include "game/hash.hpp"
#include "screens/match/match_menus.hpp"
#include "screens/sitting.hpp"

namespace toepoke::testing {

TEST_CASE_FIXTURE(Sitting, "a turning point can be tried again from one pad, and the match stays as it ended") {
  console.settings.match.minutes = 1;
  start_a_match();
  screens::MatchScreen& match = *console.screens.find<screens::MatchScreen>();
  run_until("full_time");
  run(90);
  const BySide<int> score = match.game().match().referee.score;
  CHECK(shows("Turning points"));
  press("down");
  REQUIRE(screen() == "turning_points");
  for (; shows("Going over"); run(1)) std::this_thread::sleep_for(std::chrono::milliseconds{10});
  CHECK(shows("Expected"));

  press("down");
  press("a");
  REQUIRE(screen() == "try_again");
  const Game ended = match.game();
  for (int tries = 0; tries < 2; ++tries) {
    run(120);
    CHECK(shows("It begins when you move"));
    pads[0]->tilt({1, 0});
    run(20 * ticks_per_second);
    pads[0]->tilt({});
    REQUIRE(shows("Again"));
    press(tries == 0 ? "a" : "b");
  }
  Game left_alone = ended;
  while (left_alone.match().tick < match.game().match().tick)
    left_alone.tick(match.log().pads_at(left_alone.match().tick + 1));
  CHECK(hash_of(match.game()) == hash_of(left_alone));
  CHECK(screen() == "turning_points");
  press("b");
  CHECK(screen() == "full_time");
  CHECK(match.game().match().referee.score == score);
}

TEST_CASE_FIXTURE(Sitting, "a moment that was tried again can be kept as a challenge, and is then in the list") {
  start_a_match();
  run(10 * ticks_per_second);
  console.screens.open(screens::try_again_screen(console, game(), Side::Home));
  run(120);
  pads[0]->tilt({1, 0});
  run(20 * ticks_per_second);
  pads[0]->tilt({});
  REQUIRE(shows("Make it a challenge"));
  press("x");
  press("start");
  REQUIRE(screen() == "try_again");

  console.screens.close_all();
  console.screens.open(screens::title_screen(console));
  run(1);
  choose("Feats to pull off");
  press("up");
  CHECK(shows("My moment"));
  press("a");
  CHECK(screen() == "challenge");
}

}  // namespace toepoke::testing
