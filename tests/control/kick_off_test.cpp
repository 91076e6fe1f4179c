// Kicking off between walls, where there is no whistle for a second touch.
#include <doctest/doctest.h>

#include "support/trial.hpp"

namespace toepoke::testing {

TEST_CASE("a man who kicks off to himself waits two seconds for it, and only once") {
  Trial trial{
      "seconds: 20\nrestart: {kind: kick_off, team: home, pos: [0, 0]}\nplayers: {H7: {pos: [-1, 0], seat: 1}}"};
  REQUIRE(trial.run_until([&] { return trial.match().referee.ball_is_live(); }, 10, pad({})));
  trial.press(Button::Pass, {0, 1}, 2);
  const Tick kicked = trial.run_until_touch(1, pad({0, 1})).value().tick;
  const Tick collected = trial.run_until_touch(6, pad({0, 1})).value().tick;
  CHECK(collected - kicked >= 2 * ticks_per_second);
  trial.press(Button::Shoot, {1, 0}, 2);
  CHECK(trial.run_until_touch(TouchKind::Shot, 0.8, pad({1, 0})));
}

}  // namespace toepoke::testing
