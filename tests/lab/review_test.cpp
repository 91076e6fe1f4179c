#include "lab/review.hpp"

#include <doctest/doctest.h>

#include "game/hash.hpp"
#include "loop/match_loop.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {

using namespace lab;

TEST_CASE("a review finds three turning points and about as many goals as there were, and leaves the match alone") {
  double expected = 0;
  int scored = 0;
  int better_options = 0;
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    MatchLoop loop{std::make_shared<const GameSetup>(default_setup("cage")), seed};
    loop.play_out();
    const std::uint64_t hash = hash_of(loop.game());
    const Review review = review_match(loop.log());
    CHECK(hash_of(loop.game()) == hash);
    CHECK(hash_of(loop.game_at(loop.now())) == hash);

    const BySide<int>& score = loop.game().match().referee.score;
    CHECK(std::ssize(review.goals) == score.home + score.away);
    CHECK(std::ssize(review.momentum) >= 240);
    expected += review.expected_goals.home + review.expected_goals.away;
    scored += score.home + score.away;
    REQUIRE(review.turning_points.size() == 3);
    for (const TurningPoint& point : review.turning_points) {
      CHECK(hash_of(point.decided) == hash_of(loop.game_at(point.moment.decided_at)));
      CHECK(point.run_up.match().tick <= point.moment.decided_at);
      CHECK(point.run_up.match().referee.game_is_on());
      CHECK(std::abs(point.swing) > 0.02);
      better_options += point.better ? 1 : 0;
    }
  }
  CHECK(expected == doctest::Approx(scored).epsilon(0.3));
  CHECK(better_options > 0);
}

}  // namespace toepoke::testing
