#include "match/touches/strike.hpp"

#include "ball/flight.hpp"
#include "ball/launch.hpp"
#include "core/scalar.hpp"
#include "core/trig.hpp"
#include "match/twists.hpp"

namespace toepoke {
namespace {

// A ball no higher than this can be sent along the grass. In metres.
constexpr double rollable_height = 0.35;

// The errors have no limit, but a leg has. As a share of the speed that he meant.
constexpr double most_overhit = 1.5;

// In seconds in the air.
constexpr double shortest_throw = 0.4;
constexpr double longest_throw = 1.6;
constexpr double throw_step = 0.1;

// As flat as his strength allows: to go further, he throws it higher.
Vec3 throw_velocity(const Match& match, Vec3 from, const Kick& kick, double fastest) {
  double seconds = at_least(kick.hang_time, shortest_throw + distance(from, kick.target) / (2 * fastest));
  Vec3 velocity = loft_onto(from, kick.target, seconds, match.surface());
  while (length(velocity) > fastest && seconds < longest_throw) {
    seconds += throw_step;
    velocity = loft_onto(from, kick.target, seconds, match.surface());
  }
  return limited(velocity, fastest);
}

Vec3 intended_velocity(const Match& match, const Player& player, const Ball& ball, const Kick& kick) {
  const KickTuning& tuning = match.tuning(player).kick;
  if (match.referee.awaits(RestartKind::ThrowIn)) return throw_velocity(match, ball.pos, kick, tuning.fastest_throw);
  const double fastest = match.clip(player).part == BodyPart::Head ? tuning.fastest_header : tuning.fastest;
  if (kick.flight == Flight::Lofted) {
    return limited(loft_onto(ball.pos, kick.target, kick.hang_time, match.surface()), fastest);
  }
  const double power = kick.kind == TouchKind::Shot ? player.ratings.shooting : 0;
  const double speed = rated(at_most(kick.speed, fastest), power, tuning.power_spread);
  if (is_super_shot(match, player, kick)) {
    const double blast = tuning.fastest * match.setup->twists.super_speed;
    return drive_through(ball.pos, kick.target, at_most(blast, tuning.fastest.highest), match.surface());
  }
  if (kick.flight == Flight::Driven) return drive_through(ball.pos, kick.target, speed, match.surface());
  if (ball.pos.z <= rollable_height) return at_height(unit((kick.target - ball.pos).xy(), player.facing) * speed, 0);
  // Out of the air, a pass is knocked down to bounce and run on.
  return drive_through(ball.pos, at_height(mix(ball.pos, kick.target, 0.5).xy(), 0), speed, match.surface());
}

}  // namespace

double kick_deviation(const Match& match, PlayerIndex index, const Kick& kick, Vec3 velocity) {
  const Player& player = match.players[index];
  const PlayerTuning& all = match.tuning(player);
  const KickTuning& tuning = all.kick;
  const double easy = is_pass(kick.kind) ? rated(tuning.pass_error, -player.ratings.passing, tuning.skill_spread)
                                         : rated(tuning.shot_error, -player.ratings.shooting, tuning.skill_spread);
  const double power = ramp(length(velocity), tuning.fastest / 2, tuning.fastest);
  const double room = match.room_from(other(player.side), player.pos);
  const double pressure = ramp(room, tuning.pressure_range, 2 * all.movement.body_radius);
  const double turned =
      ramp(-dot(player.vel, unit(velocity.xy())), -all.movement.run_speed / 4, all.movement.run_speed);
  const double composure = match.referee.set_piece ? tuning.dead_ball_error.value : 1;
  const double clumsiness = 1 + player.handicap * match.setup->tuning.personal_error;
  return radians(easy) * composure * clumsiness *
         (1 + power * tuning.power_error + pressure * tuning.pressure_error + turned * tuning.turned_error +
          match.first_time_kicks * tuning.first_time_error +
          (match.clip(player).part == BodyPart::Head ? tuning.header_error.value : 0));
}

Vec3 comes_down_at(const Match& match, PlayerIndex index, const Kick& kick) {
  constexpr Tick longest_flight = 10 * ticks_per_second;
  Ball ball{.pos = match.ball.now().pos};
  ball.vel = intended_velocity(match, match.players[index], ball, kick);
  for (Tick ticks = 0; ticks < longest_flight; ++ticks) {
    ball = advanced_in_the_open(ball, match.surface());
    if (ball.hit == Obstacle::Ground || (ball.vel.z <= 0 && ball.pos.z <= kick.target.z)) break;
  }
  return ball.pos;
}

Ball strike(Match& match, PlayerIndex index, const Ball& ball, const Kick& kick) {
  const Player& player = match.players[index];
  const KickTuning& tuning = match.tuning(player).kick;
  const bool first_time = !match.outlook.has_control(index);
  match.first_time_kicks = first_time ? match.first_time_kicks + 1 : 0;

  const Vec3 intended = intended_velocity(match, player, ball, kick);
  const double deviation = is_super_shot(match, player, kick) ? 0 : kick_deviation(match, index, kick, intended);
  const double wide = match.random.bell(deviation);
  const double high = match.random.bell(deviation * tuning.height_error);
  const double heavy = match.random.bell(deviation * tuning.weight_error);
  const bool rolled = intended.z == 0;
  const double climb = rolled ? 0 : intended.z + high * length(intended);
  const Vec3 vel =
      limited(at_height(rotated(intended.xy(), wide) * (1 + heavy), climb), most_overhit * length(intended));
  return {.pos = ball.pos, .vel = vel, .spin = rolled ? rolling_spin(vel.xy()) : Vec3{}};
}

PlayerIndex aftertouch_player(const Match& match) {
  const PastTouch& touch = match.last_touch;
  const bool kicked = touch.kind == TouchKind::Pass || touch.kind == TouchKind::Lob || touch.kind == TouchKind::Shot ||
                      touch.kind == TouchKind::Clearance;
  if (!kicked || !match.referee.ball_is_live() || match.referee.set_piece) return nobody;
  return match.tick - touch.tick <= match.tuning(match.players[touch.player]).aftertouch.window.ticks() ? touch.player
                                                                                                        : nobody;
}

Vec3 aftertouch_spin(const AftertouchTuning& tuning, TouchKind kind, Vec2 direction, Vec2 stick, const Ball& ball) {
  const Vec2 push = relative_to(limited(stick, 1), direction);
  const double topspin = ball.on_ground() ? 0 : push.x * (push.x > 0 ? tuning.dip : tuning.lift);
  return at_height(left_of(direction) * topspin, push.y * tuning.bend) *
         ((is_pass(kind) ? tuning.pass_share.value : 1) * tick_seconds);
}

void apply_aftertouch(Match& match, Vec2 stick) {
  const PastTouch& kick = match.last_touch;
  Ball ball = match.ball.now();
  const Vec3 spin =
      aftertouch_spin(match.tuning(match.players[kick.player]).aftertouch, kick.kind, unit(kick.vel.xy()), stick, ball);
  if (spin == Vec3{}) return;

  ball.spin += spin;
  match.ball.restart(ball, match.pitch(), match.surface());
  match.events.push_back(Aftertouch{kick.player});
}

}  // namespace toepoke
