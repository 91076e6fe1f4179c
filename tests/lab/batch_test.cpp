#include "lab/batch.hpp"

#include <doctest/doctest.h>

#include "support/trial.hpp"

namespace toepoke::testing {

using namespace lab;

TEST_CASE("100 CPU matches all finish, average 2 to 10 goals, and never leave the ball stuck") {
  int matches = 0;
  int goals = 0;
  int saves = 0;
  play_batch({.setup = std::make_shared<GameSetup>(default_setup()), .matches = 100, .jobs = 2}, [&](const Game& game) {
    CHECK(game.seed() == ++matches);
    CHECK(game.match().referee.phase() == Phase::FullTime);
    CHECK(to_seconds(game.statistics().longest_stall()) < 8);
    for (const Side side : both_sides) {
      goals += game.match().referee.score[side];
      saves += game.statistics()[side].saves;
      CHECK(game.statistics()[side].completed > 20);
    }
  });
  CHECK(matches == 100);
  CHECK(goals >= 200);
  CHECK(goals <= 1000);
  CHECK(saves > goals / 2);
}

TEST_CASE("a ball that nobody plays is counted as stuck") {
  Trial trial{"seconds: 10\nball: {pos: [0, 0, 0]}"};
  trial.run_to_the_end();
  CHECK(to_seconds(trial.game().statistics().longest_stall()) == doctest::Approx(10));
}

}  // namespace toepoke::testing
