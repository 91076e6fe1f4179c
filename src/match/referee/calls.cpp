#include "match/referee/calls.hpp"

#include "core/scalar.hpp"
#include "match/referee/cards.hpp"
#include "match/referee/fouls.hpp"
#include "match/referee/offside.hpp"
#include "match/referee/set_piece.hpp"
#include "match/twists.hpp"

namespace toepoke {
namespace {

// Walls take the place of the laws of restarts, and of the limit on a keeper's holding the ball.
bool plays_by_the_book(const Match& match) { return !match.pitch().walls; }

Goal goal_for(const Match& match, Side side) {
  const PastTouch& last = match.last_touch;
  if (last.player == nobody) return {.side = side};
  // A block that sends the ball into the other goal has scored.
  const Member by = last.by.side == side ? last.by : match.scorer_if_in.value_or(last.by);
  const bool own = by.side != side;
  const int worth = own ? 1 : worth_of_a_goal_from(match, side, match.scored_from);
  return {.side = side, .scorer = match.find(by), .own = own, .by = by, .worth = worth};
}

RestartAwarded corner_for(const Match& match, Side side, Reason reason) {
  const Pitch& pitch = match.pitch();
  const double inset = pitch.corner_arc / 3;
  const Vec2 spot{match.attacks(side) * (pitch.length / 2 - inset),
                  sign_of(match.ball.now().pos.y) * (pitch.width / 2 - inset)};
  return {RestartKind::Corner, side, spot, reason};
}

RestartAwarded goal_kick_for(const Match& match, Side side, Reason reason) {
  const Pitch& pitch = match.pitch();
  const Vec2 out{match.attacks(side) * pitch.goal_area_length,
                 sign_of(match.ball.now().pos.y) * pitch.goal_area_width / 4};
  return {RestartKind::GoalKick, side, match.goal_defended_by(side) + out, reason};
}

Call ball_in_the_net(const Match& match, Side scorers) {
  const auto& restart = match.referee.just_taken;
  if (!restart || !plays_by_the_book(match)) return goal_for(match, scorers);
  if (restart->award.side != scorers) return corner_for(match, scorers, Reason::StraightIn);
  if (!can_score_directly(restart->award.kind)) return goal_kick_for(match, other(scorers), Reason::StraightIn);
  return goal_for(match, scorers);
}

RestartAwarded ball_out_of_play(const Match& match) {
  const Pitch& pitch = match.pitch();
  const Ball& ball = match.ball.now();
  const Side defenders = match.attacks(Side::Home) * ball.pos.x > 0 ? Side::Away : Side::Home;
  const bool off_a_defender = match.plays_for(match.last_touch.player, defenders);

  // By a corner flag it may be over both lines. The one that it crossed longer ago counts.
  const Vec2 over{std::abs(ball.pos.x) - pitch.length / 2 - pitch.ball_radius,
                  std::abs(ball.pos.y) - pitch.width / 2 - pitch.ball_radius};
  const bool touchline = over.x <= 0 || (over.y > 0 && over.y * std::abs(ball.vel.x) > over.x * std::abs(ball.vel.y));
  if (touchline) {
    return {RestartKind::ThrowIn, off_a_defender ? other(defenders) : defenders, pitch.kept_inside(ball.pos.xy(), 0),
            Reason::OutOfPlay};
  }
  return off_a_defender ? corner_for(match, other(defenders), Reason::OutOfPlay)
                        : goal_kick_for(match, defenders, Reason::OutOfPlay);
}

Call watch_the_ball(const Match& match) {
  if (match.held_by != nobody) {
    const bool too_long = match.dead_ball_age() > match.setup->tuning.referee.keeper_may_hold.ticks();
    if (!too_long || !plays_by_the_book(match)) return PlayOn{};
    return corner_for(match, other(match.players[match.held_by].side), Reason::HeldTooLong);
  }
  for (const Side side : both_sides) {
    if (match.pitch().in_goal(match.ball.now().pos, match.attacks(side))) return ball_in_the_net(match, side);
  }
  if (plays_by_the_book(match) && match.pitch().is_out(match.ball.now().pos.xy())) return ball_out_of_play(match);
  return PlayOn{};
}

std::optional<RestartAwarded> watch_touch(Match& match, const Touch& touch) {
  Referee& referee = match.referee;
  const Player& player = match.players[touch.player];
  if (may_not_touch_again(match, touch.player))
    return free_kick(match, RestartKind::IndirectFreeKick, other(player.side), player.pos, Reason::SecondTouch);
  if (is_owed_a_red(match, touch.player) && match.last_play.tick == match.tick)
    return free_kick(match, RestartKind::IndirectFreeKick, other(player.side), player.pos, Reason::OwedARed);
  if (touch.player < referee.offside.size() && referee.offside[touch.player]) {
    match.events.push_back(*referee.offside[touch.player]);
    return free_kick(match, RestartKind::IndirectFreeKick, other(player.side), player.pos, Reason::Offside);
  }
  if (referee.just_taken && referee.just_taken->taker != touch.player) referee.just_taken.reset();
  note_touch(match, touch);
  return std::nullopt;
}

// An advantage that comes to nothing is called back. A shot or a goal is something.
Call unless_called_back(Match& match, const Call& call) {
  std::optional<Advantage>& advantage = match.referee.advantage;
  if (!advantage || std::holds_alternative<Goal>(call)) return call;
  const Side side = advantage->instead.side;
  const bool played = match.last_play.tick == match.tick;
  const auto* award = std::get_if<RestartAwarded>(&call);
  if (award && award->side == side && award->reason != Reason::OutOfPlay) return call;
  if (award || (played && !match.plays_for(match.last_play.player, side))) return advantage->instead;
  if (match.tick >= advantage->until || (played && match.last_play.kind == TouchKind::Shot)) advantage.reset();
  return call;
}

Call first_incident(Match& match) {
  if (const auto touch = touch_in(match.events)) {
    if (const auto offence = watch_touch(match, *touch)) return *offence;
  }
  const Call ball = watch_the_ball(match);
  if (!std::holds_alternative<PlayOn>(ball) || !match.setup->mode.laws.fouls) return ball;
  if (const auto award = watch_for_fouls(match)) return *award;
  return PlayOn{};
}

}  // namespace

Call watch_the_play(Match& match) { return unless_called_back(match, first_incident(match)); }

void note_touch(Match& match, const Touch& touch) {
  if (match.setup->mode.laws.offside) note_offside_positions(match, touch);

  const Player& player = match.players[touch.player];
  const bool kicked = touch.part == BodyPart::Foot && (is_pass(touch.kind) || touch.kind == TouchKind::Clearance);
  std::optional<Side>& passed_back_by = match.referee.passed_back_by;
  if (kicked || touch.kind == TouchKind::Throw) {
    passed_back_by = player.side;
  } else if (passed_back_by != player.side || (!player.keeper() && touch.kind != TouchKind::Deflection)) {
    passed_back_by.reset();
  }
}

}  // namespace toepoke
