#include <doctest/doctest.h>

#include "support/dribbler.hpp"

namespace toepoke::testing {
namespace {

double highest_point(const Match& match) {
  double highest = 0;
  for (Tick ticks = 0; ticks <= BallPath::horizon; ++ticks) highest = std::max(highest, match.ball.in(ticks).pos.z);
  return highest;
}

}  // namespace

TEST_CASE("a 20 m pass aimed 20 degrees off an open team-mate reaches him and is controlled") {
  for (int seed = 1; seed <= 40; ++seed) {
    CAPTURE(seed);
    Trial trial = scenario("open_team_mate", seed);
    const Vec2 aim = direction_at(radians(seed % 2 == 0 ? 20 : -20));
    trial.press(Button::Pass, aim);
    REQUIRE(trial.run_until_touch(TouchKind::Pass, 0.5, pad(aim)));
    const auto next = trial.run_until_touch(2, pad(seed % 4 < 2 ? aim : Vec2{}));
    REQUIRE(next);
    CHECK(next->player == trial.index("H5"));
    CHECK(next->kind == TouchKind::Trap);
    trial.run_for(0.6, pad({}));
    CHECK(trial.match().outlook.has_control(trial.index("H5")));
  }
}

TEST_CASE("the less the assist, the straighter a pass follows the stick") {
  const auto error = [](Assist assist, double aimed_off) {
    Trial trial = scenario("open_team_mate", 1, [=](GameSetup& setup) { setup.seats[0].assists.pass = assist; });
    const Vec2 aim = direction_at(radians(aimed_off));
    trial.press(Button::Pass, aim);
    return degrees(angle_of(trial.run_until_touch(TouchKind::Pass, 0.5, pad(aim))->vel.xy()));
  };
  CHECK(std::abs(error(Assist::Full, 30)) < 12);
  CHECK(error(Assist::Light, 30) > 25);
  CHECK(std::abs(error(Assist::Light, 15)) < 8);
  CHECK(error(Assist::Off, 15) > 11);
}

TEST_CASE("a tapped pass finds its own weight") {
  const auto speed = [](double range) {
    Trial trial{
        fmt::format("seconds: 9\nball: {{pos: [0, 0, 0]}}\nplayers: {{H7: {{pos: [-0.7, 0], seat: 1}}, H5: {{pos: [{}, "
                    "0], still: true}}}}",
                    range)};
    trial.press(Button::Pass, {1, 0});
    return length(trial.run_until_touch(TouchKind::Pass, 0.5, pad({1, 0}))->vel);
  };
  CHECK(speed(30) > speed(10) + 4);
}

TEST_CASE("a held pass goes into space ahead of its receiver, who runs onto it") {
  Trial trial = scenario("through_ball");
  REQUIRE(trial.run_until_touch(TouchKind::Pass, 1));
  const double stood_at = trial.player("H7").pos.x;
  const auto trap = trial.run_until_touch(3);
  REQUIRE(trap);
  CHECK(trap->player == trial.index("H7"));
  CHECK(trap->ball.x > stood_at + 4);
}

TEST_CASE("a lob goes over an opponent to a team-mate") {
  Trial trial = scenario("lob");
  REQUIRE(trial.run_until_touch(TouchKind::Lob, 1));
  CHECK(highest_point(trial.match()) > 3);
  const auto next = trial.run_until_touch(3);
  REQUIRE(next);
  CHECK(next->player == trial.index("H7"));
}

TEST_CASE("with nobody to find, a longer press is a longer lob") {
  const auto speed = [](Tick held) {
    Trial trial = dribbler({0, 1}, false, 30);
    trial.press(Button::Lob, {-1, 0}, held);
    return length(trial.run_until_touch(TouchKind::Lob, 0.5, pad({-1, 0}))->vel.xy());
  };
  CHECK(speed(28) > speed(3) + 6);
}

TEST_CASE("a cross is met first time in the air") {
  int met_in_the_air = 0;
  for (int seed = 1; seed <= 10; ++seed) {
    Trial trial = scenario("cross", seed);
    REQUIRE(trial.run_until_touch(TouchKind::Lob, 1));
    trial.run_until([&] { return trial.match().outlook.time_to_ball[trial.seated()].seconds() < 0.45; }, 2, pad({}));
    trial.press(Button::Shoot, {1, 0});
    const auto shot = trial.run_until_touch(1, pad({1, 0}));
    if (shot && shot->kind == TouchKind::Shot && shot->ball.z > 0.4) ++met_in_the_air;
  }
  CHECK(met_in_the_air >= 9);
}

TEST_CASE("shoot pressed too early for a cross does not send him sliding under it") {
  Trial trial = scenario("cross");
  REQUIRE(trial.run_until_touch(TouchKind::Lob, 1));
  trial.press(Button::Shoot, {});
  CHECK(trial.clip("H7").use != ClipUse::Slide);
}

TEST_CASE("a press made just before the ball arrives is kept, and used once") {
  Trial trial = scenario("first_time_pass");
  trial.run_to_the_end();
  REQUIRE(trial.touches().size() >= 2);
  CHECK(trial.touches()[0].kind == TouchKind::Pass);
  CHECK(trial.touches()[0].player == trial.index("H5"));
  CHECK(trial.touches()[1].kind == TouchKind::Trap);
  CHECK(trial.touches()[1].player == trial.index("H7"));
}

TEST_CASE("a press made during a pass's wind-up leaves the pass alone, and is kept for the receiver") {
  Trial trial = scenario("one_two");
  trial.run_to_the_end();
  REQUIRE(trial.touches().size() >= 2);
  CHECK(trial.touches()[0].kind == TouchKind::Pass);
  CHECK(trial.touches()[1].player == trial.index("H7"));
  CHECK(trial.clip(trial.touches()[1]).use == ClipUse::Kick);
}

TEST_CASE("a passer runs on into space for the return") {
  Trial trial = scenario("wall_pass");
  const Transcript& heard = trial.listen();
  trial.run_to_the_end();
  CHECK(heard.chose(trial.index("H5"), "run on"));
  CHECK(trial.player("H5").pos.x > 8);
}

TEST_CASE("a CPU team-mate answers a call for the ball") {
  const auto passed_to_him = [](Pad held, Assist switching) {
    Trial trial = scenario("call", 1, [=](GameSetup& setup) { setup.seats[0].assists.switching = switching; });
    return trial.run_until([&] { return trial.match().last_touch.receiver == trial.index("H3"); }, 0.8, held);
  };
  CHECK(passed_to_him(pad({}, {Button::Lob}), Assist::Full));
  CHECK_FALSE(passed_to_him(pad({}), Assist::Off));
}

}  // namespace toepoke::testing
