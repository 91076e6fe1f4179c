#include "match/touches/touch.hpp"

#include "ball/flight.hpp"
#include "core/overloaded.hpp"
#include "core/scalar.hpp"
#include "match/clips/playback.hpp"
#include "match/touches/carry.hpp"
#include "match/touches/contact.hpp"
#include "match/touches/gloves.hpp"
#include "match/touches/strike.hpp"
#include "match/twists.hpp"

namespace toepoke {
namespace {

struct Outcome {
  TouchKind kind = TouchKind::Deflection;
  BodyPart part = BodyPart::Body;
  Ball ball;  // as it leaves
  PlayerIndex receiver = nobody;
  Vec2 target;
  double curl = 0;
  bool super_shot = false;
};

Ball ball_at(const Match& match, double fraction) {
  Ball ball = match.ball.in(1);
  if (fraction < 1) ball.pos = mix(match.ball.now().pos, ball.pos, fraction);
  return ball;
}

Outcome deflection(const Match& match, const Contact& contact) {
  const Player& player = match.players[contact.player];
  const ReachTuning& tuning = match.tuning(player).reach;
  const Ball ball = ball_at(match, contact.fraction);
  const Vec3 normal = unit(ball.pos + Vec3{0, 0, match.pitch().ball_radius} - contact.point);
  const Vec3 body = at_height(player.vel, 0);
  const Vec3 into = normal * dot(ball.vel - body, normal);
  const Vec3 velocity = body + (ball.vel - body - into) * tuning.body_glance - into * tuning.body_bounce;
  const bool saved = player.keeper() && match.ball.ticks_to_goal(match.pitch(), -match.attacks(player.side));
  return {.kind = saved ? TouchKind::Save : TouchKind::Deflection, .ball = {.pos = ball.pos, .vel = velocity}};
}

// He hooks it clear of the carrier's body, where he can get to it himself.
Vec2 poke_direction(const Match& match, const Player& player, const Ball& ball) {
  if (match.carry.player == nobody) return player.facing;
  const Vec2 across = left_of(unit(match.players[match.carry.player].pos - player.pos));
  return across * sign_of(dot(across, ball.pos.xy() - player.pos));
}

Outcome played(Match& match, const Contact& contact) {
  const PlayerIndex index = contact.player;
  const Player& player = match.players[index];
  const TackleTuning& tackle = match.tuning(player).tackle;
  const BodyPart part = match.clip(player).part;
  const Ball ball = ball_at(match, contact.fraction);

  const auto knocked = [&](Vec2 velocity) {
    return Outcome{TouchKind::Tackle, part, {ball.pos, at_height(velocity, 0), rolling_spin(velocity)}};
  };
  const auto control = [&](const Control& play) {
    TouchKind kind = match.plays_for(match.carry.player, other(player.side)) ? TouchKind::Tackle : TouchKind::Trap;
    if (index == match.carry.player) kind = TouchKind::Dribble;
    return Outcome{kind, part, take_touch(match, index, ball, play.carry)};
  };
  const auto kick = [&](const Kick& play) {
    const TouchKind kind = part == BodyPart::Hands ? TouchKind::Throw : play.kind;
    return Outcome{kind,
                   part,
                   strike(match, index, ball, play),
                   play.receiver,
                   play.rebound_to.value_or(play.target.xy()),
                   play.curl,
                   is_super_shot(match, player, play)};
  };
  const auto with_gloves = [&](const auto& /*catch_or_dive*/) {
    const std::optional<Ball> parried = handle(match, player, ball, contact.point);
    return Outcome{parried ? TouchKind::Save : TouchKind::Catch, part, parried.value_or(Ball{.pos = ball.pos})};
  };
  return std::visit(
      Overloaded{control, kick, with_gloves,
                 [&](const Dodge& play) {
                   return Outcome{TouchKind::Dribble, part, take_dodge(match, index, ball, play.direction)};
                 },
                 [&](const Poke&) { return knocked(poke_direction(match, player, ball) * tackle.poke_speed); },
                 [&](const Slide&) { return knocked(player.facing * tackle.slide_kick); }},
      player.action.play);
}

// Losing the ball costs a moment, or two players would take it off each other for ever.
void dispossess(Match& match, PlayerIndex loser, const Player& winner) {
  if (loser == nobody || match.players[loser].side == winner.side) return;
  play_clip(match, match.players[loser], winner.action.is<Slide>() ? ClipUse::Fall : ClipUse::Stumble);
}

// Whoever was about to trap it or kick it was reaching for a ball that has now gone.
void beat_the_others_to_it(Match& match) {
  for (Player& player : match.players) {
    Action& action = player.action;
    const bool planned = action.is<Control>() || action.is<Dodge>() || action.is<Kick>();
    if (planned && action.awaits_touch()) action.call_off();
  }
}

void send_on(Match& match, const Contact& contact, const Outcome& outcome) {
  const Player& player = match.players[contact.player];
  const bool played = outcome.kind != TouchKind::Deflection && outcome.kind != TouchKind::Save;
  if (played || !match.ball.ticks_to_goal(match.pitch(), -match.attacks(player.side))) {
    match.scorer_if_in = player.member();
    match.scored_from = outcome.ball.pos.xy();
  }
  if (outcome.super_shot) match.charge[player.side] = 0;

  match.held_by = outcome.kind == TouchKind::Catch ? contact.player : nobody;
  if (match.held_by != nobody) {
    match.ball.pin(outcome.ball);
  } else {
    const double rest_of_tick = (1 - contact.fraction) * tick_seconds;
    const Ball ball =
        rest_of_tick > 0 ? advanced(outcome.ball, match.pitch(), match.surface(), rest_of_tick) : outcome.ball;
    match.ball.restart(ball, match.pitch(), match.surface());
  }

  match.last_touch = {contact.player,   outcome.kind,   match.tick,      outcome.ball.vel,
                      outcome.receiver, outcome.target, player.member(), outcome.curl};
  if (played) match.last_play = match.last_touch;
  const bool on_target =
      outcome.kind == TouchKind::Shot && match.ball.ticks_to_goal(match.pitch(), match.attacks(player.side));
  match.events.push_back(Touch{contact.player, outcome.kind, outcome.part, player.action.clip, frame_of(match, player),
                               outcome.ball.pos, outcome.ball.vel, on_target, outcome.super_shot});
}

void play_ball(Match& match, const Contact& contact) {
  Player& player = match.players[contact.player];
  const PlayerIndex carrier = match.carry.player;
  const Outcome outcome = played(match, contact);
  if (!player.action.is<Control>() && !player.action.is<Dodge>()) match.carry = {};
  if (!player.action.is<Kick>()) match.first_time_kicks = 0;
  player.action.touched_at = player.action.age;
  player.action.touch_frame = frame_of(match, player);
  player.action.contact = outcome.ball.pos + at_height(-player.pos, match.pitch().ball_radius);
  dispossess(match, carrier, player);
  beat_the_others_to_it(match);
  send_on(match, contact, outcome);
}

void follow_hands(Match& match) {
  const Action& action = match.players[match.held_by].action;
  if (action.is<Kick>() && action.age >= action.touch_age && match.referee.ball_is_live()) {
    play_ball(match, {.player = match.held_by});
  } else {
    match.ball.pin(carried_in_hands(match));
  }
}

void follow_path(Match& match) {
  match.ball.advance(match.pitch(), match.surface());
  const Ball& ball = match.ball.now();
  if (ball.hit != Obstacle::None) match.events.push_back(Rebound{ball.hit, ball.pos, ball.impact});
  check_carry(match);
}

}  // namespace

void move_ball(Match& match) {
  if (match.held_by != nobody) {
    follow_hands(match);
  } else if (const auto limb = limb_contact(match)) {
    play_ball(match, *limb);
  } else if (const auto body = match.referee.set_piece ? std::nullopt : body_contact(match)) {
    match.carry = {};
    send_on(match, *body, deflection(match, *body));
  } else {
    follow_path(match);
  }
}

}  // namespace toepoke
