#include "control/seat_intent.hpp"

#include "control/aim.hpp"
#include "control/buttons.hpp"
#include "core/scalar.hpp"
#include "core/trig.hpp"
#include "skills/kicks.hpp"
#include "skills/meeting.hpp"
#include "skills/pressing.hpp"

namespace toepoke {
namespace {

constexpr double straight_on = 0.2;  // a stick less far to the side than this picks no side

// From a line, the stick cannot point off the pitch.
Vec2 kept_in_play(const Pitch& pitch, Vec2 spot, Vec2 direction) {
  constexpr double least_inwards = 0.1;
  const auto inwards = [&](double at, double half_size, double aim) {
    return std::abs(at) < half_size - pitch.corner_arc ? aim
                                                       : -sign_of(at) * at_least(aim * -sign_of(at), least_inwards);
  };
  return unit(Vec2{inwards(spot.x, pitch.length / 2, direction.x), inwards(spot.y, pitch.width / 2, direction.y)});
}

Vec2 pointed(const Viewpoint& now, Vec2 stick, const ButtonTuning& tuning) {
  const Referee& referee = now.match.referee;
  // At a penalty the stick slides along the goal: a diagonal is already right in the corner.
  if (referee.awaits(RestartKind::Penalty)) {
    return unit(corner_of_their_goal(now, between(stick.y * std::numbers::sqrt2, -1, 1)) - now.ball());
  }
  const Vec2 direction = within(stick, {}, tuning.dead_zone) ? now.me().aim : unit(stick);
  if (referee.set_piece) return kept_in_play(now.match.pitch(), referee.set_piece->award.spot, direction);
  if (now.index != now.match.held_by) return direction;
  // The stick is often still pointing at his own goal when a keeper catches it. He takes that to mean upfield.
  return {std::abs(direction.x) * now.match.attacks(now.us()), direction.y};
}

// To the side that the stick leans, or else away from the nearest opponent.
Vec2 dodge_direction(const Viewpoint& now, Vec2 stick) {
  const Vec2 ahead = unit(now.me().vel, now.me().facing);
  double side = cross(ahead, stick);
  const PlayerIndex rival = now.match.nearest(now.them(), now.me().pos);
  if (std::abs(side) < straight_on && rival != nobody)
    side = -cross(ahead, now.match.players[rival].pos - now.me().pos);
  return rotated(ahead, sign_of(side) * radians(now.skills.craft.dodge_angle));
}

Vec2 slide_direction(const Viewpoint& now, Vec2 direction, const AimTuning& tuning) {
  const double speed = now.match.tuning(now.me()).tackle.slide_speed;
  const Vec2 ball =
      now.match.ball.in(to_ticks(at_most(now.time_to_ball().range / speed, now.skills.pressing.slide_lead))).pos.xy();
  const Vec2 to_ball = unit(ball - now.me().pos, direction);
  return angle_between(direction, to_ball) <= radians(tuning.slide_cone) ? to_ball : direction;
}

Vec2 legs(const Seat& seat, const Viewpoint& now, Vec2 stick, const ButtonTuning& tuning) {
  const bool sprint = seat.pad.holds(Button::Sprint);
  if (now.index == now.match.carry.player || pull_is_cancelled(seat, now.match.tick, tuning)) return stick;
  const bool theirs = now.match.outlook.control[now.them()];
  const auto to_the_ball = [&] { return run_to_meet(now, choose_meeting(now, stick, sprint), sprint); };
  if (seat.presses.pressing && now.match.taker() == nobody)
    return theirs ? close_down(now, now.skills.pressing.stand_off, sprint) : to_the_ball();

  double desire = ball_desire(now);
  // A tug bends a run; it does not start one.
  if (desire < 1) desire *= length(stick);
  // With the ball already at his feet, he is off as soon as the stick says so.
  if (desire == 0 || now.has_control()) return stick;
  return mix(stick, to_the_ball(), desire);
}

Play play(const Seat& seat, const Viewpoint& now, Vec2 stick, const ControlTuning& tuning) {
  const Presses& presses = seat.presses;
  const Tick oldest_kept = now.match.tick - tuning.buttons.move_kept.ticks();
  const Vec2 direction = pointed(now, stick, tuning.buttons);
  if (presses.kick && presses.kick->released_at)
    return aimed_kick(now, *presses.kick, direction, seat.setup.assists, tuning);
  if (presses.slide_at > oldest_kept) return Slide{slide_direction(now, direction, tuning.aim)};
  if (presses.dodge_at > oldest_kept) return Dodge{dodge_direction(now, stick)};
  if (pull_is_cancelled(seat, now.match.tick, tuning.buttons)) return LeaveBall{};
  const bool carried = now.match.plays_for(now.match.carry.player, now.them());
  if (presses.pressing && carried && poke_is_on(now)) return Poke{};
  if (now.is_team_mate(now.match.carry.player) || our_shot_is_flying(now)) return LeaveBall{};
  return Control{stick};
}

}  // namespace

Intent intent_of(const Seat& seat, const Viewpoint& now, const ControlTuning& tuning) {
  // While the stick is bending a pass, its receiver does not follow it.
  const bool stick_is_busy = seat.steering.kicker != nobody && seat.steering.kicker != now.index;
  const Vec2 stick = stick_is_busy ? Vec2{} : seat.pad.move.push();
  return {.move = legs(seat, now, stick, tuning.buttons),
          .sprint = seat.pad.holds(Button::Sprint),
          .play = play(seat, now, stick, tuning)};
}

Kick likely_kick(const Seat& seat, const Viewpoint& now, const ControlTuning& tuning) {
  const Referee& referee = now.match.referee;
  KickPress tap{.button = Button::Pass, .pressed_at = now.match.tick};
  if (referee.awaits(RestartKind::Corner)) tap.button = Button::Lob;
  const Vec2 direction = pointed(now, seat.pad.move.push(), tuning.buttons);
  if (!seat.presses.kick && referee.awaits(RestartKind::FreeKick) &&
      within(now.ball(), now.their_goal(), tuning.aim.shot_range) &&
      angle_between(direction, now.their_goal() - now.ball()) < pi / 3) {
    tap.button = Button::Shoot;
  }
  return aimed_kick(now, seat.presses.kick.value_or(tap), direction, seat.setup.assists, tuning);
}

std::optional<Tick> ticks_left_to_take(const Match& match, const ButtonTuning& tuning) {
  const auto& set_piece = match.referee.set_piece;
  if (!set_piece) return std::max(tuning.keeper_limit.ticks() - match.dead_ball_age(), 0);
  if (!set_piece->ready_at) return std::nullopt;
  return std::max(*set_piece->ready_at + tuning.restart_limit.ticks() - match.tick, 0);
}

}  // namespace toepoke
