#include "ball/launch.hpp"

#include "ball/flight.hpp"
#include "core/scalar.hpp"

namespace toepoke {
namespace {

// Each solver guesses, sees where the ball goes, and corrects the guess this many times.
constexpr int corrections = 4;

// Rolls are smooth enough to follow in a few long steps.
constexpr int roll_steps = 8;

// Trial flights start this far up, so that one that falls short carries on down and shows by how much.
constexpr Vec3 clear_of_the_grass{0, 0, 1000};

constexpr double steepest_drive = 0.5;  // rise over run
constexpr Tick longest_drive = 2 * ticks_per_second;

double distance_rolled(double speed, double seconds, const Surface& surface) {
  const double step = seconds / roll_steps;
  double range = 0;
  for (int taken = 0; taken < roll_steps; ++taken) {
    const double midway = at_least(speed - rolling_resistance(speed, surface) * step / 2, 0);
    range += midway * step;
    speed = at_least(speed - rolling_resistance(midway, surface) * step, 0);
  }
  return range;
}

}  // namespace

Roll roll_arriving_at(double range, double arrival_speed, const Surface& surface) {
  // Run the roll backwards from its end.
  const double step = range / roll_steps;
  Roll roll{.speed = arrival_speed};
  for (int taken = 0; taken < roll_steps && step > 0; ++taken) {
    const double midway = std::sqrt(squared(roll.speed) + rolling_resistance(roll.speed, surface) * step);
    roll.speed = std::sqrt(squared(roll.speed) + 2 * rolling_resistance(midway, surface) * step);
    roll.seconds += step / midway;
  }
  return roll;
}

double roll_speed_covering(double range, double seconds, const Surface& surface) {
  double speed = range / seconds;
  for (int round = 0; round < corrections; ++round)
    speed += (range - distance_rolled(speed, seconds, surface)) / seconds;
  return speed;
}

Vec3 drive_through(Vec3 from, Vec3 target, double speed, const Surface& surface) {
  const Vec2 direction = unit((target - from).xy(), {1, 0});
  const double range = at_least(distance(from.xy(), target.xy()), 1);
  const auto launch = [&](double slope) { return unit(at_height(direction, slope)) * speed; };
  double slope = 0;
  for (int round = 0; round < corrections; ++round) {
    Ball ball{.pos = clear_of_the_grass, .vel = launch(slope)};
    for (Tick tick = 0; tick < longest_drive && dot(ball.pos.xy(), direction) < range; ++tick) {
      ball = advanced_in_the_open(ball, surface);
    }
    const double too_low_by = target.z - (from.z + ball.pos.z - clear_of_the_grass.z);
    slope = between(slope + too_low_by / range, -steepest_drive, steepest_drive);
  }
  return launch(slope);
}

Vec3 loft_onto(Vec3 from, Vec3 target, double seconds, const Surface& surface, double step) {
  const int steps = std::max(static_cast<int>(seconds / step), 1);
  Vec3 velocity = (target - from) / seconds + Vec3{0, 0, surface.gravity * seconds / 2};
  for (int round = 0; round < corrections; ++round) {
    Ball ball{.pos = from + clear_of_the_grass, .vel = velocity};
    for (int taken = 0; taken < steps; ++taken) ball = advanced_in_the_open(ball, surface, seconds / steps);
    velocity += (target + clear_of_the_grass - ball.pos) / seconds;
  }
  return velocity;
}

}  // namespace toepoke
