#include "match/referee/set_piece.hpp"

#include <utility>

#include "core/scalar.hpp"
#include "match/clips/playback.hpp"
#include "match/referee/calls.hpp"
#include "match/referee/standing_off.hpp"

namespace toepoke {
namespace {

constexpr double stands_off_the_ball = 0.9;  // m
constexpr double in_place_within = 0.25;     // m
constexpr double settled_below = 2;          // m/s
constexpr double run_up = 2;                 // m that he needs clear of the net

// A taker who has still not got there is put there, so that nothing can stop a match for good.
constexpr Tick longest_fetch = 10 * ticks_per_second;

// A free kick in a side's own half is left to whoever is near.
bool is_named_for(const Match& match, const RestartAwarded& award, const Orders& orders) {
  switch (award.kind) {
    case RestartKind::Corner: return orders.takes(DeadBall::Corners);
    case RestartKind::Penalty: return orders.takes(DeadBall::Penalties);
    case RestartKind::FreeKick:
    case RestartKind::IndirectFreeKick:
      return orders.takes(DeadBall::FreeKicks) && award.spot.x * match.attacks(award.side) > 0;
    default: return false;
  }
}

// How much further than the others he may be and still take it, in metres.
double claim_to(const Match& match, const RestartAwarded& award, const Player& player) {
  constexpr double decisive = 1000;
  constexpr double his_job = 15;
  if (player.keeper()) return award.kind == RestartKind::GoalKick ? decisive : -decisive;
  if (is_named_for(match, award, player.orders)) return decisive;
  if (award.kind == RestartKind::Penalty) return player.role == Role::Striker ? his_job : 0;
  if (award.kind == RestartKind::Corner) return player.role == Role::Midfielder ? his_job : 0;
  return 0;
}

bool taker_is_in_place(const Match& match, const SetPiece& set_piece) {
  const Player& taker = match.players[set_piece.taker];
  return within(taker.pos, takers_place(match, set_piece.award), in_place_within) &&
         within(taker.vel, {}, settled_below) && busy_for(match, taker) == 0;
}

}  // namespace

RestartAwarded free_kick(const Match& match, RestartKind kind, Side side, Vec2 where, Reason reason) {
  const Pitch& pitch = match.pitch();
  Vec2 spot = pitch.kept_inside(where, 0);
  if (std::abs(spot.y) <= at_least(pitch.goal_area_width, pitch.goal_width + 2 * run_up) / 2) {
    const double deepest = pitch.length / 2 - at_least(pitch.goal_area_length, run_up);
    spot.x = between(spot.x, -deepest, deepest);
  }
  return {kind, side, spot, reason};
}

PlayerIndex pick_taker(const Match& match, const RestartAwarded& award) {
  const auto reluctance = [&](PlayerIndex index) {
    return distance(match.players[index].pos, award.spot) - claim_to(match, award, match.players[index]);
  };
  PlayerIndex best = nobody;
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    if (!match.plays_for(index, award.side) || match.players[index].still) continue;
    if (best == nobody || reluctance(index) < reluctance(best)) best = index;
  }
  return best;
}

void award_set_piece(Match& match, const RestartAwarded& award, PlayerIndex taker) {
  match.events.push_back(award);
  match.referee.just_taken.reset();
  if (taker != nobody) match.referee.set_piece = SetPiece{award, taker};
}

void place_the_ball(Match& match, Vec2 spot) {
  match.ball.pin({.pos = at_height(spot, 0)});
  match.held_by = nobody;
  match.carry = {};
  match.last_touch = match.last_play = {};
  match.scorer_if_in.reset();
  if (match.referee.set_piece) match.referee.set_piece->placed_at = match.tick;
}

bool follow_set_piece(Match& match) {
  Referee& referee = match.referee;
  SetPiece& set_piece = *referee.set_piece;
  if (const auto touch = touch_in(match.events); touch && set_piece.ready()) {
    referee.just_taken = std::exchange(referee.set_piece, std::nullopt);
    if (referee.phase() != Phase::Shootout) note_touch(match, *touch);
    return true;
  }

  const RefereeTuning& tuning = match.setup->tuning.referee;
  const Tick age = match.dead_ball_age();
  if (!set_piece.placed_at && age >= tuning.rolls_on.ticks()) place_the_ball(match, set_piece.award.spot);
  if (!set_piece.ready() && age >= longest_fetch) {
    match.players[set_piece.taker].pos = takers_place(match, set_piece.award);
    match.players[set_piece.taker].vel = {};
  }
  if (set_piece.ready() || !set_piece.placed_at || !taker_is_in_place(match, set_piece)) return false;
  if (set_piece.award.kind == RestartKind::ThrowIn) match.held_by = set_piece.taker;
  if (everyone_has_stood_off(match) || age >= tuning.waits_for_distance.ticks()) set_piece.ready_at = match.tick;
  return false;
}

Vec2 natural_aim(const Match& match, const RestartAwarded& award) {
  const double forward = match.attacks(award.side);
  switch (award.kind) {
    // Towards his own side, so that a plain press of the button finds one of them.
    case RestartKind::KickOff: return {-forward, 0};
    case RestartKind::ThrowIn: return {0, -sign_of(award.spot.y)};
    case RestartKind::Corner: return unit(match.pitch().penalty_spot(forward) - award.spot);
    default: return unit(match.goal_attacked_by(award.side) - award.spot, {forward, 0});
  }
}

Vec2 takers_place(const Match& match, const RestartAwarded& award) {
  const double back = award.kind == RestartKind::ThrowIn ? in_place_within : stands_off_the_ball;
  const Vec2 place = award.spot - natural_aim(match, award) * back;
  return match.pitch().kept_in_the_ground(place, match.setup->player_tuning[award.side].movement.body_radius);
}

PlayerIndex keeper_facing_a_penalty(const Match& match) {
  const Referee& referee = match.referee;
  const auto& restart = referee.restart();
  if (!restart || restart->award.kind != RestartKind::Penalty) return nobody;
  const bool over = referee.phase() == Phase::Play && match.tick - referee.phase_began > ticks_per_second;
  return over ? nobody : match.keeper_of(other(restart->award.side));
}

}  // namespace toepoke
