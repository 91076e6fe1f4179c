// A person's corner: the routines that he can call, and the runs that they set off.
#include <doctest/doctest.h>

#include "ai/team/box.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

const TeamPlan& plan(const Trial& trial) { return trial.game().plan(Side::Home); }

Trial ready_with(Routine routine, std::uint64_t seed) {
  Trial trial = scenario("long_walk_to_a_corner", seed);
  REQUIRE(trial.run_until([&] { return trial.match().referee.ball_is_live(); }, 10, pad({})));
  for (std::size_t presses = 0; presses < routine_names.size() && plan(trial).routine != routine; ++presses) {
    trial.press(Button::Switch, {});
    trial.run(6, pad({}));
  }
  REQUIRE(plan(trial).routine == routine);
  trial.run_for(2, pad({}));
  return trial;
}

}  // namespace

TEST_CASE("routines: switch calls each in turn, its runner waits for the kick, and a tap of lob lets him shoot") {
  for (const Routine routine : {Routine::NearPost, Routine::FarPost, Routine::PenaltySpot, Routine::EdgeOfTheBox}) {
    INFO(name_of(routine, routine_names));
    int met = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
      Trial trial = ready_with(routine, seed);
      const Delivery delivery = plan(trial).delivery.value();
      CHECK(distance(trial.match().players[delivery.runner].pos, delivery.place) > 3);

      const Vec2 stick = unit(delivery.place - trial.ball().pos.xy());
      trial.press(Button::Lob, stick, 2);
      REQUIRE(trial.run_until_touch(1, pad(stick)));
      CHECK(trial.match().last_touch.receiver == delivery.runner);
      CHECK(distance(trial.match().last_touch.target, delivery.place) < 0.5);
      trial.run_until([&] { return trial.match().outlook.time_to_ball[trial.seated()].seconds() < 0.4; }, 2, pad({}));
      trial.press(Button::Shoot, {1, 0}, 2);
      const auto next = trial.run_until_touch(1.5, pad({1, 0}));
      met += next && next->kind == TouchKind::Shot && next->player == delivery.runner ? 1 : 0;
    }
    CHECK(met >= 4);
  }
}

}  // namespace toepoke::testing
