#include "ball/flight.hpp"

#include "ball/rebounds.hpp"
#include "core/scalar.hpp"

namespace toepoke {
namespace {

// Spin acts on a ball of real size, however large it is drawn.
constexpr double true_radius = 0.11;

// Friction slows a hollow ball and spins it up at once. The slip is gone when this share of it has left the velocity.
constexpr double slip_to_velocity = 0.4;

Vec2 slip_of(const Ball& ball) { return ball.vel.xy() - Vec2{ball.spin.y, -ball.spin.x} * true_radius; }

void grip(Ball& ball, Vec2 slip_removed) {
  ball.vel -= at_height(slip_removed * slip_to_velocity, 0);
  ball.spin += rolling_spin(slip_removed * (1 - slip_to_velocity));
}

double drag(double speed, const Surface& surface) {
  const double crisis = smooth_ramp(speed, surface.crisis_begins, surface.crisis_ends);
  return surface.air * mix(surface.slow_drag, surface.fast_drag, crisis) * speed * speed;
}

Vec3 swerve(Vec3 spin, Vec3 vel, const Surface& surface) {
  return limited(cross(spin, vel) * (surface.lift * true_radius), surface.most_lift * dot(vel, vel)) * surface.air;
}

void fly(Ball& ball, const Surface& surface, double seconds) {
  const double speed = length(ball.vel);
  // Over a long step, thick air must not blow the ball backwards.
  const Vec3 slowing = unit(ball.vel) * at_most(drag(speed, surface), speed / (2 * seconds));
  const Vec3 bend = ball.spin == Vec3{} ? Vec3{} : swerve(ball.spin, ball.vel, surface);
  ball.vel += (bend - slowing - Vec3{0, 0, surface.gravity}) * seconds;
  ball.spin = ball.spin * (1 - surface.spin_decay * seconds);
}

void run_along_the_grass(Ball& ball, const Surface& surface, double seconds) {
  const double speed = length(ball.vel.xy());
  const Vec2 slip = slip_of(ball);
  const double most_grip = surface.skid * seconds / slip_to_velocity;
  const bool skidding = !within(slip, {}, most_grip);
  grip(ball, limited(slip, most_grip));

  const double slowing = skidding ? drag(speed, surface) : rolling_resistance(speed, surface);
  const Vec2 bend = ball.spin.z == 0 ? Vec2{} : swerve({0, 0, ball.spin.z}, ball.vel, surface).xy();
  const Vec2 curled = ball.vel.xy() + bend * seconds;
  const Vec2 velocity = moved_towards(curled, {}, slowing * seconds);
  const double curl = velocity == Vec2{} ? 0 : ball.spin.z * (1 - surface.spin_decay * seconds);
  ball.vel = at_height(velocity, 0);
  ball.spin = at_height((skidding ? ball.spin : rolling_spin(velocity)).xy(), curl);
}

void bounce(Ball& ball, const Surface& surface) {
  // The step took it below the grass; this is the speed that it had at the grass.
  ball.impact = std::sqrt(at_least(squared(ball.vel.z) + 2 * surface.gravity * ball.pos.z, 0));
  ball.hit = Obstacle::Ground;
  ball.pos.z = 0;
  ball.vel.z = ball.impact * surface.bounce < surface.last_bounce ? 0 : ball.impact * surface.bounce;
  grip(ball, slip_of(ball) * surface.bounce_grip);
}

}  // namespace

Vec3 rolling_spin(Vec2 velocity) { return at_height(left_of(velocity) / true_radius, 0); }

double rolling_resistance(double speed, const Surface& surface) {
  const double brisk = smooth_ramp(speed, surface.slow_roll_below, surface.fast_roll_above);
  return mix(surface.slow_roll, surface.fast_roll, brisk) + drag(speed, surface);
}

Ball advanced_in_the_open(const Ball& before, const Surface& surface, double seconds) {
  Ball ball{before.pos, before.vel, before.spin};
  const bool grounded = ball.pos.z <= 0 && ball.vel.z == 0;
  if (grounded) {
    run_along_the_grass(ball, surface, seconds);
  } else {
    fly(ball, surface, seconds);
  }
  // The mean of the two velocities is exact under gravity; either alone adds or loses height with every bounce.
  ball.pos += mix(before.vel, ball.vel, 0.5) * seconds;
  if (ball.pos.z < 0) bounce(ball, surface);
  return ball;
}

Ball advanced(const Ball& ball, const Pitch& pitch, const Surface& surface, double seconds) {
  Ball next = advanced_in_the_open(ball, surface, seconds);
  const double clearance = pitch.ball_radius + pitch.post_radius;
  if (!pitch.well_inside(ball.pos.xy(), clearance) || !pitch.well_inside(next.pos.xy(), clearance))
    rebound(next, ball.pos, pitch, surface);
  return next;
}

}  // namespace toepoke
