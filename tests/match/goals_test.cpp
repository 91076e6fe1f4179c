// Whose goal it is, and that the whistle waits for one.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

// A ball from H7 brushes one man on its way into the away side's net.
std::string scorer_off(const std::string& id, Vec2 stands, Vec3 ball, Vec3 vel) {
  Trial trial{
      fmt::format("seconds: 2\nball: {{pos: {}, vel: {}, last_touch: H7}}\n"
                  "players: {{H7: {{pos: [0, 0], still: true}}, {}: {{pos: {}, still: true}}}}",
                  yaml(ball), yaml(vel), id, yaml(stands))};
  trial.run_to_the_end();
  REQUIRE(trial.touches().size() == 1);
  const Goal goal = trial.seen<Goal>().at(0);
  CHECK(!goal.own);
  return goal.scorer == trial.index(id) ? id : "H7";
}

}  // namespace

TEST_CASE("a ball that was going nowhere until it hit a defender is his own goal") {
  Trial trial = scenario("in_off_a_defender");
  const Goal goal = trial.run_until<Goal>(1.5).value();
  CHECK(goal.own);
  CHECK(goal.scorer == trial.index("A2"));
  CHECK(trial.game().statistics()[Side::Home].shots == 0);
}

TEST_CASE("a ball that was going in anyway stays the attacker's, off a defender or the keeper") {
  for (const char* id : {"A2", "A1"}) CHECK(scorer_off(id, {35, 0.5}, {30, 0, 0}, {25, 0, 0}) == "H7");
}

TEST_CASE("a ball that goes in off an attacker is his") {
  CHECK(scorer_off("H6", {35.7, 2}, {36, 8, 0}, {0, -22, 0}) == "H6");
}

TEST_CASE("time waits for a pass that is rolling into the net, and not for one that is rolling wide") {
  Trial rolling_in = scenario("whistle_with_the_ball_rolling_in");
  REQUIRE(rolling_in.run_until([&] { return rolling_in.phase() == Phase::FullTime; }, 6));
  CHECK(rolling_in.score() == BySide<int>{1, 0});

  Trial wide = scenario("whistle_with_the_ball_rolling_in", 1,
                        [](GameSetup& setup) { setup.scenario->ball.pos.y = setup.scenario->players[0].pos.y = 6; });
  CHECK(wide.run_until([&] { return wide.phase() == Phase::FullTime; }, 0.5));
}

TEST_CASE("time waits for an own goal too") {
  Trial trial{
      "mode: cage\nseconds: 6\nclock: 239.9\nball: {pos: [-14, 0, 0], vel: [-14, 0, 0], last_touch: H3}\n"
      "players: {H3: {pos: [-13, 0], still: true}}"};
  trial.run_to_the_end();
  CHECK(trial.score() == BySide<int>{0, 1});
}

}  // namespace toepoke::testing
