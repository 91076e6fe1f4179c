#include <doctest/doctest.h>

#include "support/trial.hpp"

namespace toepoke::testing {

TEST_CASE("a shot that is bent wide stops counting as on target") {
  Trial straight = scenario("tap_shot", 1, [](GameSetup& setup) {
    setup.scenario->ball.pos.x -= 12;
    setup.scenario->players[0].pos.x -= 12;
  });
  REQUIRE(straight.run_until_touch(TouchKind::Shot, 1)->on_target);
  Trial bent = straight;
  straight.run_for(2, pad({}));
  bent.run_for(0.4, pad({0, 1}));
  bent.run_for(1.6, pad({}, {Button::Switch}));
  CHECK(straight.game().statistics()[Side::Home].on_target == straight.score().home);
  CHECK(bent.score().home == 0);
  CHECK(bent.game().statistics()[Side::Home].shots == 1);
  CHECK(bent.game().statistics()[Side::Home].on_target == 0);
}

TEST_CASE("a pass is completed when a team-mate plays it next") {
  Trial trial = scenario("first_time_pass");
  REQUIRE(trial.run_until_touch(TouchKind::Pass, 1));
  CHECK(trial.game().statistics()[Side::Home].passes == 1);
  CHECK(trial.game().statistics()[Side::Home].completed == 0);
  trial.run_to_the_end();
  CHECK(trial.game().statistics()[Side::Home].completed == 1);
}

TEST_CASE("a ball that is passed or walked in is a shot on target, and no pass") {
  Trial passed = scenario("passed_in");
  passed.run_to_the_end();
  Trial walked = scenario("passed_in");
  walked.run_for(1.5, pad({1, 0}));
  CHECK(walked.touches().back().kind == TouchKind::Dribble);
  for (const Trial& trial : {passed, walked}) {
    const TeamStatistics& team = trial.game().statistics()[Side::Home];
    CHECK(trial.score().home == 1);
    CHECK(team.shots == 1);
    CHECK(team.on_target == 1);
    CHECK(team.passes == 0);
  }
}

TEST_CASE("a shot that scores is counted once") {
  Trial trial = scenario("passed_in");
  trial.press(Button::Shoot, {1, 0});
  REQUIRE(trial.run_until<Goal>(1, pad({})));
  CHECK(trial.game().statistics()[Side::Home].shots == 1);
  CHECK(trial.game().statistics()[Side::Home].on_target == 1);
}

}  // namespace toepoke::testing
