#include "ai/kicks.hpp"

#include "ball/launch.hpp"
#include "core/scalar.hpp"

namespace toepoke {
namespace {

TimedKick rolled_to(const Situation& now, Vec2 from, Vec2 target, double arrival_speed, PlayerIndex receiver) {
  const Roll roll = roll_arriving_at(distance(from, target), arrival_speed, now.match.surface());
  return {{.target = at_height(target, 0), .speed = roll.speed, .receiver = receiver}, roll.seconds};
}

double hang_time(const Situation& now, Vec2 from, Vec2 target) {
  return now.tuning.craft.lob_hang + distance(from, target) / now.tuning.craft.lob_pace;
}

Vec2 allowing_for_his_run(const Situation& now, PlayerIndex receiver, double seconds) {
  const Player& player = now.match.players[receiver];
  return now.match.pitch().kept_inside(player.pos + player.vel * (seconds * now.tuning.craft.pass_lead),
                                       now.tuning.craft.wall_margin);
}

}  // namespace

TimedKick pass_to_feet(const Situation& now, Vec2 from, PlayerIndex receiver) {
  const double arrival = now.tuning.craft.pass_arrival;
  const double seconds = rolled_to(now, from, now.match.players[receiver].pos, arrival, receiver).seconds;
  return rolled_to(now, from, allowing_for_his_run(now, receiver, seconds), arrival, receiver);
}

TimedKick pass_into_space(const Situation& now, Vec2 from, Vec2 target, PlayerIndex receiver) {
  return rolled_to(now, from, target, now.tuning.craft.space_arrival, receiver);
}

TimedKick lob_to(const Situation& now, Vec2 from, Vec2 target, PlayerIndex receiver) {
  const bool cross = now.match.pitch().in_area(target, now.match.attacks(now.us()));
  const double seconds = hang_time(now, from, target);
  return {{.kind = TouchKind::Lob,
           .flight = Flight::Lofted,
           .target = at_height(target, cross ? now.tuning.craft.cross_height : now.tuning.craft.lob_height),
           .hang_time = seconds,
           .receiver = receiver},
          seconds};
}

TimedKick lob_to(const Situation& now, Vec2 from, PlayerIndex receiver) {
  const double seconds = hang_time(now, from, now.match.players[receiver].pos);
  return lob_to(now, from, allowing_for_his_run(now, receiver, seconds), receiver);
}

Kick shot_at(const Situation& now, Vec2 target, double power) {
  const KickCraft& craft = now.tuning.craft;
  return {.kind = TouchKind::Shot,
          .flight = Flight::Driven,
          .target = at_height(target, power * craft.shot_rise * now.match.pitch().goal_height),
          .speed = mix(craft.softest_shot, craft.hardest_shot, power)};
}

Kick chip_at(const Situation& now, Vec2 from, Vec2 target) {
  return {.kind = TouchKind::Shot,
          .flight = Flight::Lofted,
          .target = at_height(target, now.tuning.craft.chip_height * now.match.pitch().goal_height),
          .hang_time = hang_time(now, from, target)};
}

Vec2 corner_of_their_goal(const Situation& now, double side) {
  const double half_goal = now.match.pitch().goal_width / 2;
  return now.their_goal() + Vec2{0, side * at_least(half_goal - now.tuning.craft.inside_post, half_goal * 0.7)};
}

}  // namespace toepoke
