#include "ball/rebounds.hpp"

#include <optional>

#include "ball/flight.hpp"
#include "core/scalar.hpp"

namespace toepoke {
namespace {

struct Overlap {
  Obstacle with = Obstacle::None;
  Vec3 out;  // the shortest move that frees the ball
};

// The middle of the posts and bar, from which the nets hang.
double frame_half_width(const Pitch& pitch) { return pitch.goal_width / 2 + pitch.post_radius; }
double frame_height(const Pitch& pitch) { return pitch.goal_height + pitch.post_radius; }

std::optional<Overlap> overlap_with_frame(Vec3 centre, const Pitch& pitch) {
  const Vec3 foot{sign_of(centre.x) * pitch.length / 2, sign_of(centre.y) * frame_half_width(pitch), 0};
  const Vec3 corner = at_height(foot.xy(), frame_height(pitch));
  const Vec3 on_post = closest_on_segment(foot, corner, centre);
  const Vec3 on_bar = closest_on_segment({corner.x, 0, corner.z}, corner, centre);
  const Vec3 nearest = distance(on_post, centre) < distance(on_bar, centre) ? on_post : on_bar;
  const double depth = pitch.post_radius + pitch.ball_radius - distance(nearest, centre);
  if (depth <= 0) return std::nullopt;
  return Overlap{Obstacle::Frame, unit(centre - nearest) * depth};
}

std::optional<Overlap> overlap_with_net(Vec3 centre, const Pitch& pitch) {
  const double back = pitch.length / 2 + pitch.goal_depth - pitch.ball_radius;
  const double side = frame_half_width(pitch) - pitch.ball_radius;
  const Vec3 inside{between(centre.x, -back, back), between(centre.y, -side, side),
                    at_most(centre.z, frame_height(pitch) - pitch.ball_radius)};
  if (inside == centre) return std::nullopt;
  return Overlap{Obstacle::Net, inside - centre};
}

// The side netting, the roof and the back, to a ball that has missed.
std::optional<Overlap> overlap_with_outside_of_net(Vec3 centre, const Pitch& pitch) {
  const double back = pitch.length / 2 + pitch.goal_depth;
  const double side = frame_half_width(pitch);
  const Vec3 nearest{between(centre.x, -back, back), between(centre.y, -side, side),
                     at_most(centre.z, frame_height(pitch))};
  const double depth = pitch.ball_radius - distance(nearest, centre);
  if (depth <= 0) return std::nullopt;
  return Overlap{Obstacle::Net, unit(centre - nearest) * depth};
}

std::optional<Overlap> overlap_with_wall(Vec3 centre, const Pitch& pitch) {
  const Vec2 inside = pitch.kept_in_the_ground(centre.xy(), pitch.ball_radius);
  if (inside == centre.xy()) return std::nullopt;
  return Overlap{Obstacle::Wall, at_height(inside - centre.xy(), 0)};
}

std::optional<Overlap> overlap_at(Vec3 pos, const Pitch& pitch) {
  const Vec3 centre = pos + Vec3{0, 0, pitch.ball_radius};
  if (auto frame = overlap_with_frame(centre, pitch)) return frame;
  const bool level_with_goal = std::abs(centre.y) < frame_half_width(pitch) && centre.z < frame_height(pitch);
  const double past_the_line = std::abs(centre.x) - pitch.length / 2;
  if (level_with_goal && past_the_line <= 0) return std::nullopt;
  if (level_with_goal && (pitch.walls || past_the_line < pitch.goal_depth)) return overlap_with_net(centre, pitch);
  if (!pitch.walls && past_the_line > 0) {
    if (auto net = overlap_with_outside_of_net(centre, pitch)) return net;
  }
  return overlap_with_wall(centre, pitch);
}

// What is left of a motion that meets an obstacle. A glancing one loses less along it than a square one.
Vec3 reflected(Vec3 motion, Obstacle obstacle, Vec3 normal, const Surface& surface) {
  const double into = -dot(motion, normal);
  if (into <= 0) return motion;
  const bool net = obstacle == Obstacle::Net;
  const Tunable& solid_bounce = obstacle == Obstacle::Frame ? surface.frame_bounce : surface.wall_bounce;
  const double glance = mix(1.0, net ? surface.net_glance : surface.wall_glance, into / length(motion));
  return (motion + normal * into) * glance + normal * (into * (net ? surface.net_bounce : solid_bounce));
}

// A ball that is out of play has a long way to roll, on one side of the goal and short of the boards.
bool passes_wide_of_everything(Vec2 from, Vec2 to, const Pitch& pitch) {
  const double berth = 2 * (pitch.ball_radius + pitch.post_radius);
  const auto clear = [&](Vec2 pos) {
    return pos.y * sign_of(from.y) > frame_half_width(pitch) + berth && pitch.kept_in_the_ground(pos, berth) == pos;
  };
  return clear(from) && clear(to);
}

}  // namespace

void rebound(Ball& ball, Vec3 from, const Pitch& pitch, const Surface& surface) {
  const double clearance = pitch.ball_radius + pitch.post_radius;
  const auto in_the_clear = [&](Vec3 pos) { return pitch.kept_inside(pos.xy(), clearance) == pos.xy(); };
  if (in_the_clear(ball.pos) && in_the_clear(from)) return;
  if (passes_wide_of_everything(from.xy(), ball.pos.xy(), pitch)) return;

  // Walk the path again in steps too short to pass through anything.
  const int steps = 1 + static_cast<int>(distance(from, ball.pos) / (pitch.ball_radius / 4));
  Vec3 step = (ball.pos - from) / steps;
  Vec3 pos = from;
  bool met_something = false;
  for (int taken = 0; taken < steps; ++taken) {
    pos += step;
    const auto overlap = overlap_at(pos, pitch);
    if (!overlap) continue;
    met_something = true;
    const Vec3 normal = unit(overlap->out);
    if (const double impact = -dot(ball.vel, normal); impact > ball.impact) {
      ball.hit = overlap->with;
      ball.impact = impact;
    }
    pos += overlap->out;
    // Advertising boards are as dead as a net, or a ball that is out would come flying back on.
    const Obstacle feel = overlap->with == Obstacle::Wall && !pitch.walls ? Obstacle::Net : overlap->with;
    step = reflected(step, feel, normal, surface);
    ball.vel = reflected(ball.vel, feel, normal, surface);
  }
  if (!met_something) return;
  ball.pos = at_height(pos.xy(), at_least(pos.z, 0));
  // The hit scrubs off its old spin, which would drag it back to the wall.
  ball.spin = ball.on_ground() ? rolling_spin(ball.vel.xy()) : Vec3{};
}

}  // namespace toepoke
