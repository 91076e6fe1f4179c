#include "skills/kicks.hpp"

#include "ball/flight.hpp"
#include "ball/launch.hpp"
#include "core/scalar.hpp"
#include "core/trig.hpp"
#include "match/touches/strike.hpp"

namespace toepoke {
namespace {

TimedKick rolled_to(const Viewpoint& now, Vec2 from, Vec2 target, double arrival_speed, PlayerIndex receiver) {
  const Roll roll = roll_arriving_at(distance(from, target), arrival_speed, now.match.surface());
  return {{.target = at_height(target, 0), .speed = roll.speed, .receiver = receiver}, roll.seconds};
}

double hang_time(const Viewpoint& now, Vec2 from, Vec2 target) {
  return now.skills.craft.lob_hang + distance(from, target) / now.skills.craft.lob_pace;
}

// No higher than it takes to clear the keeper, since he gets back while it hangs.
double chip_time(const Viewpoint& now, Vec2 from, Vec2 target) {
  const PlayerIndex keeper = now.match.keeper_of(now.them());
  if (keeper == nobody) return hang_time(now, from, target);
  const double along = between(closest_fraction(from, target, now.match.players[keeper].pos), 0.3, 0.7);
  const double rise =
      now.skills.craft.chip_clears - along * now.skills.craft.chip_height * now.match.pitch().goal_height;
  const double over_him = std::sqrt(2 * at_least(rise, 1) / (now.match.surface().gravity * along * (1 - along)));
  return at_least(over_him, distance(from, target) / now.skills.craft.softest_shot * 1.25);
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
  if (cross && std::abs(from.y) > now.match.pitch().area_width / 4 &&
      std::abs(target.y - from.y) > std::abs(target.x - from.x))
    return cross_to(now, from, at_height(target, now.skills.craft.cross_height), receiver);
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

TimedKick cross_to(const Viewpoint& now, Vec2 from, Vec3 target, PlayerIndex receiver) {
  const double seconds = now.skills.craft.cross_hang + distance(from, target.xy()) / now.skills.craft.cross_pace;
  return {
      {.kind = TouchKind::Lob, .flight = Flight::Lofted, .target = target, .hang_time = seconds, .receiver = receiver},
      seconds};
}

Kick deliver(const Viewpoint& now, Vec2 from, const Delivery& delivery) {
  if (delivery.height == 0)
    return rolled_to(now, from, delivery.place, now.skills.craft.pass_arrival, delivery.runner).kick;
  return cross_to(now, from, at_height(delivery.place, delivery.height), delivery.runner).kick;
}

Kick clearance_from(const Viewpoint& now, Vec2 from, double wing) {
  const Pitch& pitch = now.match.pitch();
  const Vec2 upfield =
      pitch.kept_inside({from.x + now.forward() * pitch.length / 2, wing * pitch.width / 3}, pitch.area_length);
  // In their third there is no upfield left, and a ball that is aimed at where it is goes straight up and down.
  const bool gains_ground = now.depth_of(upfield - from) > pitch.area_length / 2;
  return clearance_to(now, from, gains_ground ? upfield : now.their_goal());
}

Kick clearance_to(const Viewpoint& now, Vec2 from, Vec2 to) {
  Kick kick = lob_to(now, from, to, nobody).kick;
  kick.kind = TouchKind::Clearance;
  return kick;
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
          .hang_time = chip_time(now, from, target)};
}

Kick curled(const Viewpoint& now, Vec3 from, Kick kick, double curl) {
  const AftertouchTuning& tuning = now.match.tuning(now.me()).aftertouch;
  const Surface& surface = now.match.surface();
  const Vec2 line = (kick.target - from).xy();
  const Vec2 direction = unit(line);
  Ball ball{.pos = from,
            .vel = kick.flight == Flight::Lofted ? loft_onto(from, kick.target, kick.hang_time, surface)
                                                 : drive_through(from, kick.target, kick.speed, surface)};
  for (Tick ticks = 0; ticks < BallPath::horizon && within(ball.pos.xy(), from.xy(), length(line)); ++ticks) {
    if (ticks < tuning.window.ticks())
      ball.spin += aftertouch_spin(tuning, kick.kind, direction, left_of(direction) * curl, ball);
    ball = advanced_in_the_open(ball, surface);
  }
  const double bends_by = angle_of(relative_to((ball.pos - from).xy(), direction));
  kick.target = at_height(from.xy() + rotated(line, -bends_by), kick.target.z);
  kick.curl = curl;
  return kick;
}

Vec2 corner_of_their_goal(const Viewpoint& now, double side) {
  const double half_goal = now.match.pitch().goal_width / 2;
  return now.their_goal() + Vec2{0, side * at_least(half_goal - now.skills.craft.inside_post, half_goal * 0.7)};
}

}  // namespace toepoke
