// The facts of a goal, and what is said of it.
#include <doctest/doctest.h>

#include "story/fixture.hpp"

namespace toepoke::testing {

using enum TouchKind;

TEST_CASE_FIXTURE(MadeUp, "a goal has its distance, its speed and the pass that made it") {
  touch(red(7), Pass);
  touch(blue(2), Deflection);
  touch(red(9), Trap);
  touch(red(9), Shot, 14, 25);
  touch(blue(0), Save);
  const std::optional<SeenStrike> strike = goes_in(red(9)).strike;
  REQUIRE(strike);
  CHECK(strike->distance == doctest::Approx(14));
  CHECK(strike->speed == doctest::Approx(25));
  CHECK(strike->assist == 7);
  CHECK_FALSE(strike->great);
  CHECK(tick().strike);
  CHECK_FALSE(begin(Phase::KickOff).strike);
}

TEST_CASE_FIXTURE(MadeUp, "a pass is no assist once the other side has played the ball, or play has stopped") {
  touch(red(7), Pass);
  SUBCASE("tackled") { touch(blue(2), Tackle); }
  SUBCASE("a free kick") { tick({RestartAwarded{.kind = RestartKind::FreeKick}}); }
  touch(red(9), Shot);
  CHECK_FALSE(goes_in(red(9)).strike->assist);
}

TEST_CASE_FIXTURE(MadeUp, "a strike is great from far out or when it is very hard, but no penalty is") {
  touch(red(9), Shot, 30, 25);
  const Snapshot from_far_out = goes_in(red(9));
  CHECK(from_far_out.strike->great);
  CHECK(from_far_out.commentary == "long_range");

  touch(red(8), Shot, 10, 39);
  CHECK(goes_in(red(8)).strike->great);

  tick({RestartAwarded{.kind = RestartKind::Penalty}});
  touch(red(7), Shot, 11, 39);
  const Snapshot from_the_spot = goes_in(red(7));
  CHECK_FALSE(from_the_spot.strike->great);
  CHECK(from_the_spot.commentary == "penalty");
}

TEST_CASE_FIXTURE(MadeUp, "the commentary follows the story of a match") {
  CHECK(score(blue(9)) == "opener");
  CHECK(score(blue(8)) == "goal");
  CHECK(score(red(9)) == "one_back");
  CHECK(begin(Phase::Break).commentary == "ahead_at_the_break");
  now.half = 2;
  CHECK(score(red(9)) == "equaliser");
  CHECK(score(red(8)) == "turnaround");
  CHECK(score(red(9)) == "hat_trick");
  CHECK(goes_in(red(2), true).commentary == "own_goal");
  now.seconds_left = 5;
  CHECK(score(blue(7)) == "late_equaliser");
  CHECK(score(red(7)) == "late_lead");
  CHECK(begin(Phase::KickOff).commentary.empty());
  const Booking red_card{.player = blue(3), .colour = CardColour::Red, .of = {Side::Away, 3}};
  CHECK(begin(Phase::Restart, {red_card}).commentary == "sent_off");
  CHECK(begin(Phase::FullTime).commentary == "comeback");
}

TEST_CASE_FIXTURE(MadeUp, "nothing is late in the first half of extra time, and a golden goal is told as the end") {
  now.half = 3;
  now.seconds_left = 2;
  CHECK(score(red(9)) == "opener");
  now.half = 4;
  CHECK(score(blue(9)) == "late_equaliser");
  setup.party.next_goal_wins = true;
  CHECK(score(blue(8)) == "decider");
}

TEST_CASE_FIXTURE(MadeUp, "a goal that has been wound back is no part of the story") {
  score(red(9));
  const Snapshot after_one = now;
  score(red(9));
  now = after_one;
  CHECK(score(red(9)) == "brace");
}

TEST_CASE_FIXTURE(MadeUp, "only a person's first goal against a rival is told as one") {
  now.people = {{0, "Ann", 1}, {1, "Bo", 2}};
  now.players[red(9)].seat = 0;
  now.players[blue(9)].seat = 1;
  rivals[1] = 2;
  CHECK(director.opening_line(now) == "grudge");
  now.scorers_seat = 0;
  CHECK(score(red(9)) == "against_a_rival");
  CHECK(score(red(9)) == "brace");
  now.scorers_seat = 1;
  CHECK(score(blue(9)) == "one_back");
}

}  // namespace toepoke::testing
