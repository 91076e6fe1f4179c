#include "ball/flight.hpp"

#include <doctest/doctest.h>

#include "ball/launch.hpp"
#include "catalogue/match_options.hpp"
#include "core/trig.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

using namespace catalogue;

const Surface& reference() {
  static const Surface surface = load_setup({.surface = "reference"}).match.surface;
  return surface;
}

const Surface& dry() { return default_setup().match.surface; }

Ball first_bounce(Ball ball, const Surface& surface) {
  while (ball.hit != Obstacle::Ground) ball = advanced_in_the_open(ball, surface);
  return ball;
}

double carry(double speed) {
  const Vec2 launch = direction_at(radians(25)) * speed;
  return first_bounce({.vel = {launch.x, 0, launch.y}}, reference()).pos.x;
}

Ball after(Ball ball, double seconds, const Surface& surface) {
  for (Tick tick = to_ticks(seconds); tick > 0; --tick) ball = advanced_in_the_open(ball, surface);
  return ball;
}

Ball rolled(double speed) { return {.vel = {speed, 0, 0}, .spin = rolling_spin({speed, 0})}; }

}  // namespace

TEST_CASE("a real ball kicked at 25 degrees carries 19.5 m at 17 m/s, and 44.1 m at 28 m/s") {
  CHECK(std::abs(carry(17) / 19.5 - 1) < 0.06);
  CHECK(std::abs(carry(28) / 44.1 - 1) < 0.06);
}

TEST_CASE("a real ball dropped from 2 m rebounds between 0.60 and 0.85 m") {
  Ball ball = first_bounce({.pos = {0, 0, 2}}, reference());
  while (ball.vel.z > 0) ball = advanced_in_the_open(ball, reference());
  CHECK(ball.pos.z >= 0.60);
  CHECK(ball.pos.z <= 0.85);
}

TEST_CASE("a real ball rolled at 3.2 m/s stops between 4 and 8 m away") {
  const Ball ball = after(rolled(3.2), 10, reference());
  CHECK(ball.vel == Vec3{});
  CHECK(ball.pos.x >= 4);
  CHECK(ball.pos.x <= 8);
}

TEST_CASE("a ball with no spin skids, and so goes less far than one that is already rolling") {
  CHECK(after({.vel = {8, 0, 0}}, 10, reference()).pos.x < after(rolled(8), 10, reference()).pos.x - 1);
}

TEST_CASE("sidespin swerves a ball to the left, backspin holds it up and topspin brings it down") {
  const auto lands_at = [](Vec3 spin) { return first_bounce({.vel = {25, 0, 8}, .spin = spin}, reference()).pos; };
  CHECK(lands_at({0, 0, 50}).y > 2);
  CHECK(lands_at({0, -30, 0}).x > lands_at({}).x + 2);
  CHECK(lands_at({0, 30, 0}).x < lands_at({}).x - 2);
}

TEST_CASE("a solved pass arrives when and as fast as it was meant to") {
  for (const double range : {6.0, 20.0, 35.0}) {
    const Roll roll = roll_arriving_at(range, 10, dry());
    const Ball ball = after(rolled(roll.speed), roll.seconds, dry());
    CHECK(ball.pos.x == doctest::Approx(range).epsilon(0.02));
    CHECK(ball.vel.x == doctest::Approx(10).epsilon(0.02));
  }
  CHECK(after(rolled(roll_speed_covering(7, 0.75, dry())), 0.75, dry()).pos.x == doctest::Approx(7).epsilon(0.005));
}

TEST_CASE("a solved lob comes down on its target, and a solved drive passes through it") {
  const Vec3 target{30, 10, 1.5};
  CHECK(distance(after({.vel = loft_onto({}, target, 1.5, dry())}, 1.5, dry()).pos, target) < 0.1);

  Ball ball{.vel = drive_through({}, target, 33, dry())};
  CHECK(length(ball.vel) == doctest::Approx(33));
  while (ball.pos.x < target.x) ball = advanced_in_the_open(ball, dry());
  CHECK(distance(ball.pos, target) < 0.5);
}

}  // namespace toepoke::testing
