#include <doctest/doctest.h>

#include "support/dribbler.hpp"

namespace toepoke::testing {
namespace {

// H7 stands over the ball, that far from the middle of the goal line.
Trial shooter(double range, std::uint64_t seed = 1, const Tweak& tweak = {}) {
  return Trial{fmt::format("seconds: 9\nball: {{pos: [{}, 0, 0]}}\nplayers: {{H7: {{pos: [{}, 0], seat: 1}}}}",
                           38 - range, 37.3 - range),
               seed, tweak};
}

TimedTouch shoot(Trial& trial, Vec2 aim, Tick held) {
  trial.press(Button::Shoot, {}, held);
  const auto shot = trial.run_until_touch(TouchKind::Shot, 0.5, pad(aim));
  REQUIRE(shot);
  return *shot;
}

Vec3 predicted_at_the_line(const Match& match) {
  Tick ticks = 0;
  while (ticks < BallPath::horizon && match.ball.in(ticks).pos.x < 37) ++ticks;
  return match.ball.in(ticks).pos;
}

// How far that stick moves a 25 m shot by the time that it reaches the goal.
Vec3 moved_by_aftertouch(Vec2 stick, Tick held) {
  Trial trial = shooter(25);
  shoot(trial, {}, held);
  const Vec3 untouched = predicted_at_the_line(trial.match());
  trial.run_for(0.35, pad(stick));
  const Vec3 predicted = predicted_at_the_line(trial.match());
  REQUIRE(trial.run_until([&] { return trial.ball().pos.x >= 37; }, 3, pad({})));
  CHECK(trial.ball().pos == predicted);
  return predicted - untouched;
}

}  // namespace

TEST_CASE("holding the button kicks harder, and at full power the kick goes by itself") {
  Trial tapped = shooter(20);
  Trial held = shooter(20);
  const double soft = length(shoot(tapped, {1, 0}, 2).vel);
  const auto full = held.run_until_touch(TouchKind::Shot, 1, pad({}, {Button::Shoot}));
  REQUIRE(full);
  CHECK(full->tick > 30);
  CHECK(full->tick <= 39);
  CHECK(length(full->vel) > soft + 7);
}

TEST_CASE("dribbling goes on while a shot charges") {
  Trial trial = dribbler({1, 0}, false, 50);
  trial.press(Button::Shoot, {0, 1}, 25);
  CHECK(trial.carries("H7"));
  CHECK(trial.ball().vel.y > 5);
}

TEST_CASE("a kick is aimed on its touch frame") {
  Trial trial = shooter(15);
  trial.press(Button::Shoot, {});
  trial.run(3, pad({1, 1}));
  REQUIRE(trial.player("H7").action.is<Kick>());
  CHECK(trial.run_until_touch(TouchKind::Shot, 0.2, pad({1, -1}))->vel.y < -3);
}

TEST_CASE("the shot assist brings a diagonal in to the corner; without it the shot goes where the stick points") {
  Trial assisted = shooter(15);
  CHECK(degrees(angle_of(shoot(assisted, {1, 1}, 5).vel.xy())) < 25);
  Trial unassisted = shooter(15, 1, [](GameSetup& setup) { setup.seats[0].assists.shot = Assist::Off; });
  CHECK(degrees(angle_of(shoot(unassisted, {1, 1}, 5).vel.xy())) > 35);
}

TEST_CASE("a diagonal run with a full charge is still a shot at the corner, not a hoof at the flag") {
  Trial trial = shooter(18);
  const auto kick = trial.run_until_touch(TouchKind::Shot, 1, pad({1, 1}, {Button::Shoot}));
  REQUIRE(kick);
  CHECK(std::abs(degrees(angle_of(kick->vel.xy()))) < 15);
}

TEST_CASE("full aftertouch bends a 25 m shot at least 2 m either way, and the prediction follows") {
  for (const Tick held : {3, 15, 29}) {
    CAPTURE(held);
    CHECK(moved_by_aftertouch({0, 1}, held).y >= 2);
    CHECK(moved_by_aftertouch({0, -1}, held).y <= -2);
  }
}

TEST_CASE("aftertouch lifts and dips a shot") {
  CHECK(moved_by_aftertouch({-1, 0}, 29).z > 1);
  CHECK(moved_by_aftertouch({1, 0}, 29).z < -0.5);
}

TEST_CASE("the stick does nothing to a kick once the window has closed, or while it stays where it aimed") {
  Trial trial = shooter(30);
  shoot(trial, {1, 1}, 10);
  const Vec3 before = predicted_at_the_line(trial.match());
  trial.run_for(0.32, pad({1, 1}));
  trial.run_for(0.2, pad({0, -1}));
  CHECK(predicted_at_the_line(trial.match()) == before);
}

TEST_CASE("a lob at the goal with nobody to find is a chip, and counts as a shot") {
  Trial trial = shooter(16);
  trial.press(Button::Lob, {1, 0});
  const auto chip = trial.run_until_touch(TouchKind::Shot, 0.5, pad({1, 0}));
  REQUIRE(chip);
  CHECK(chip->on_target);
  CHECK(chip->vel.z > 8);
}

TEST_CASE("the height and line of the ball pick a volley, a header or a diving header") {
  for (const auto& [name, clip] :
       {std::pair{"volley", "volley"}, {"header", "header"}, {"diving_header", "dive_header"}}) {
    INFO(std::string{clip});
    Trial trial = scenario(name);
    const auto shot = trial.run_until_touch(2);
    REQUIRE(shot);
    CHECK(shot->kind == TouchKind::Shot);
    CHECK(trial.clip(*shot).name.starts_with(clip));
    CHECK(shot->vel.x > 10);
  }
}

TEST_CASE("a dropping ball is taken on the chest and brought down to his feet") {
  Trial trial = scenario("chest");
  const auto trap = trial.run_until_touch(2);
  REQUIRE(trap);
  CHECK(trap->kind == TouchKind::Trap);
  CHECK(trap->part == BodyPart::Body);
  trial.run_for(1.2);
  CHECK(trial.carries("H7"));
  CHECK(trial.ball().pos.z < 0.2);
}

}  // namespace toepoke::testing
