#include "ball/path.hpp"

#include <set>

#include <doctest/doctest.h>

#include "ball/flight.hpp"
#include "support/property.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

const Pitch& pitch() { return default_setup().match.mode.pitch; }
const Surface& surface() { return default_setup().match.surface; }

// From anywhere on the pitch, towards somewhere round the right-hand goal or its corners.
Ball any_kick(Random& dice) {
  const Vec2 from{dice.uniform(-35, 35), dice.uniform(-20, 20)};
  const Vec2 aim = unit(Vec2{38, dice.uniform(-1, 1) * dice.uniform(4, 26)} - from) * dice.uniform(5, 50);
  return {.pos = at_height(from, 0),
          .vel = at_height(aim, dice.uniform(0, 12)),
          .spin = {dice.uniform(-60, 60), dice.uniform(-60, 60), dice.uniform(-60, 60)}};
}

BallPath path_of(const Ball& ball) {
  BallPath path;
  path.restart(ball, pitch(), surface());
  return path;
}

Obstacle first_solid_hit(const BallPath& path) {
  for (Tick ticks = 0; ticks <= BallPath::horizon; ++ticks) {
    if (path.in(ticks).hit > Obstacle::Ground) return path.in(ticks).hit;
  }
  return Obstacle::None;
}

}  // namespace

TEST_CASE("the ball arrives exactly where the buffer said 1, 2 and 3 s earlier, walls, posts and nets included") {
  std::set<Obstacle> met;
  const auto arrives = [&](const Ball& kick) {
    BallPath path = path_of(kick);
    std::vector<std::array<Vec3, 3>> said;
    for (Tick tick = 0; tick < 2 * BallPath::horizon; ++tick) {
      said.push_back({path.in(60).pos, path.in(120).pos, path.in(180).pos});
      for (int seconds = 1; seconds <= 3 && seconds * 60 <= tick; ++seconds) {
        if (path.now().pos != said[tick - seconds * 60][seconds - 1]) return false;
      }
      met.insert(path.now().hit);
      path.advance(pitch(), surface());
    }
    return true;
  };
  testing::for_any([&](Random& dice) { CHECK(arrives(any_kick(dice))); });
  CHECK(arrives({.pos = {30, 5, 0}, .vel = {30, 0, 3}}));
  CHECK(met == std::set{Obstacle::None, Obstacle::Ground, Obstacle::Wall, Obstacle::Frame, Obstacle::Net});
}

TEST_CASE("the ball never jumps, and never leaves the pitch but into a net") {
  testing::for_any([](Random& dice) {
    const BallPath path = path_of(any_kick(dice));
    for (Tick ticks = 1; ticks <= BallPath::horizon; ++ticks) {
      const Ball& before = path.in(ticks - 1);
      const Vec3 pos = path.in(ticks).pos;
      REQUIRE(distance(before.pos, pos) <= (length(before.vel) + 0.5) * tick_seconds);
      const bool in_a_net = std::abs(pos.y) < pitch().goal_width / 2 && pos.z < pitch().goal_height &&
                            std::abs(pos.x) < pitch().length / 2 + pitch().goal_depth;
      REQUIRE(pos.z >= 0.0);
      REQUIRE((in_a_net || pitch().kept_inside(pos.xy(), 0) == pos.xy()));
    }
  });
}

TEST_CASE("the hardest shot cannot pass through a post or the bar, from any distance") {
  for (int step = 0; step < 60; ++step) {
    const double x = 34 + step * 0.017;
    for (const Ball& shot :
         {Ball{.pos = {x, 5.1, 1}, .vel = {60, 0, 0}}, Ball{.pos = {x, 0, 2.63}, .vel = {60, 0, 0}}}) {
      const BallPath path = path_of(shot);
      CHECK(first_solid_hit(path) == Obstacle::Frame);
      CHECK_FALSE(path.ticks_to_goal(pitch(), 1));
    }
  }
}

TEST_CASE("a shot can go in off the post, and the net keeps it") {
  const BallPath path = path_of({.pos = {33, 4.8, 0.5}, .vel = {30, 0, 1}});
  CHECK(first_solid_hit(path) == Obstacle::Frame);
  CHECK(pitch().in_goal(path.in(BallPath::horizon).pos, 1));
}

TEST_CASE("a ball comes off a wall at about the angle that it went in, and slower") {
  const BallPath path = path_of({.pos = {0, 22, 0}, .vel = {12, 12, 0}, .spin = rolling_spin({12, 12})});
  const Vec3 out = path.in(20).vel;
  CHECK(out.x > 6);
  CHECK(out.y < -5);
  CHECK(length(out) < 14);
}

TEST_CASE("a ball that runs along a wall is carried round the corner") {
  const BallPath path = path_of({.pos = {25, 23.7, 0}, .vel = {22, 0, 0}, .spin = rolling_spin({22, 0})});
  CHECK(path.in(BallPath::horizon).pos.y < 12);
}

TEST_CASE("a held ball is predicted to stay put") {
  BallPath path = path_of({.vel = {20, 0, 5}});
  path.pin({.pos = {1, 2, 1}});
  path.advance(pitch(), surface());
  CHECK(path.in(90).pos == Vec3{1, 2, 1});
}

}  // namespace toepoke::testing
