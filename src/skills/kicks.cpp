#include "skills/kicks.hpp"

#include "ball/launch.hpp"
#include "core/scalar.hpp"

namespace toepoke {
namespace {

TimedKick rolled_to(const Viewpoint& now, Vec2 from, Vec2 target, double arrival_speed, PlayerIndex receiver) {
  const Roll roll = roll_arriving_at(distance(from, target), arrival_speed, now.match.surface());
  return {{.target = at_height(target, 0), .speed = roll.speed, .receiver = receiver}, roll.seconds};
}

double hang_time(const Viewpoint& now, Vec2 from, Vec2 target) {
  return now.skills.craft.lob_hang + distance(from, target) / now.skills.craft.lob_pace;
}

Vec2 allowing_for_his_run(const Viewpoint& now, PlayerIndex receiver, double seconds) {
  const Player& player = now.match.players[receiver];
  return now.match.pitch().kept_inside(player.pos + player.vel * (seconds * now.skills.craft.pass_lead),
                                       now.skills.craft.wall_margin);
}

}  // namespace

TimedKick pass_to_feet(const Viewpoint& now, Vec2 from, PlayerIndex receiver) {
  const double arrival = now.skills.craft.pass_arrival;
  const double seconds = rolled_to(now, from, now.match.players[receiver].pos, arrival, receiver).seconds;
  return rolled_to(now, from, allowing_for_his_run(now, receiver, seconds), arrival, receiver);
}

TimedKick pass_into_space(const Viewpoint& now, Vec2 from, Vec2 target, PlayerIndex receiver) {
  return rolled_to(now, from, target, now.skills.craft.space_arrival, receiver);
}

std::optional<TimedKick> pass_off_the_wall(const Viewpoint& now, Vec2 from, PlayerIndex receiver, double side) {
  const Pitch& pitch = now.match.pitch();
  const Surface& surface = now.match.surface();
  const Vec2 to = now.match.players[receiver].pos;
  const double wall = side * (pitch.width / 2 - pitch.ball_radius);
  const double there = std::abs(wall - from.y);
  const double back = std::abs(wall - to.y);
  if (!pitch.walls || surface.wall_bounce == 0 || there < now.skills.craft.wall_margin) return std::nullopt;

  // The wall takes more of the ball's speed into it than along it, so it comes off flatter than it went in.
  const double squareness = (there + back) / length(Vec2{to.x - from.x, there + back});
  const double along = mix(1, surface.wall_glance, squareness);
  const Vec2 hit{mix(from.x, to.x, there / (there + back * along / surface.wall_bounce)), wall};
  const Vec2 inwards = unit(hit - from);
  const Roll second = roll_arriving_at(distance(hit, to), now.skills.craft.space_arrival, surface);
  const double kept = length(Vec2{inwards.x * along, inwards.y * surface.wall_bounce});
  TimedKick pass = rolled_to(now, from, hit, second.speed / kept, receiver);
  if (std::abs(hit.x) > pitch.length / 2 - pitch.corner_radius || pass.kick.speed > now.skills.craft.hardest_shot)
    return std::nullopt;
  pass.kick.rebound_to = to;
  pass.seconds += second.seconds;
  return pass;
}

TimedKick lob_to(const Viewpoint& now, Vec2 from, Vec2 target, PlayerIndex receiver) {
  const bool cross = now.match.pitch().in_area(target, now.match.attacks(now.us()));
  const double seconds = hang_time(now, from, target);
  return {{.kind = TouchKind::Lob,
           .flight = Flight::Lofted,
           .target = at_height(target, cross ? now.skills.craft.cross_height : now.skills.craft.lob_height),
           .hang_time = seconds,
           .receiver = receiver},
          seconds};
}

TimedKick lob_to(const Viewpoint& now, Vec2 from, PlayerIndex receiver) {
  const double seconds = hang_time(now, from, now.match.players[receiver].pos);
  return lob_to(now, from, allowing_for_his_run(now, receiver, seconds), receiver);
}

Kick shot_at(const Viewpoint& now, Vec2 target, double power) {
  const KickCraft& craft = now.skills.craft;
  return {.kind = TouchKind::Shot,
          .flight = Flight::Driven,
          .target = at_height(target, power * craft.shot_rise * now.match.pitch().goal_height),
          .speed = mix(craft.softest_shot, craft.hardest_shot, power)};
}

Kick chip_at(const Viewpoint& now, Vec2 from, Vec2 target) {
  return {.kind = TouchKind::Shot,
          .flight = Flight::Lofted,
          .target = at_height(target, now.skills.craft.chip_height * now.match.pitch().goal_height),
          .hang_time = hang_time(now, from, target)};
}

Vec2 corner_of_their_goal(const Viewpoint& now, double side) {
  const double half_goal = now.match.pitch().goal_width / 2;
  return now.their_goal() + Vec2{0, side * at_least(half_goal - now.skills.craft.inside_post, half_goal * 0.7)};
}

}  // namespace toepoke
