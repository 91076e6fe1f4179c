#include "match/referee/permitted.hpp"

#include "core/scalar.hpp"
#include "match/bodies/movement.hpp"
#include "match/referee/set_piece.hpp"
#include "match/referee/standing_off.hpp"

namespace toepoke {
namespace {

constexpr double ease_in = 1.6;  // m
constexpr double trudge = 0.5;   // as a stick
constexpr Tick waits_for_his_kick_off = 2 * ticks_per_second;

Intent sent_to(const Match& match, const Player& player, Vec2 place, Vec2 look) {
  const bool there = within(player.pos, place, ease_in);
  return {.move = round_the_net(match, player, limited((place - player.pos) / ease_in, 1)),
          .look = there ? look : Vec2{}};
}

// To the nearer touchline, and over it.
Intent walking_off(const Match& match, const Player& player) {
  const Pitch& pitch = match.pitch();
  const Vec2 bench =
      pitch.kept_in_the_ground({pitch.kept_inside(player.pos, 1).x, sign_of(player.pos.y) * pitch.width}, 1);
  Intent intent = sent_to(match, player, bench, -bench);
  intent.move = intent.move * trudge;
  intent.mood = Mood::Dejected;
  return intent;
}

// He stays where he is, and the stick only aims.
void stand_still(Intent& intent) {
  if (intent.look == Vec2{}) intent.look = intent.move;
  intent.move = {};
}

void at_a_set_piece(const Match& match, PlayerIndex index, Intent& intent) {
  const SetPiece& set_piece = *match.referee.set_piece;
  const Player& player = match.players[index];
  const bool taker = index == set_piece.taker;
  const auto aim = [&] { return natural_aim(match, set_piece.award); };
  // If a penalty's taker turned with his stick, the keeper would see where it was going.
  if (taker && set_piece.award.kind == RestartKind::Penalty) intent.look = aim();
  if (match.referee.begins_with_a_cut() || (taker && set_piece.ready())) {
    stand_still(intent);
  } else if (taker) {
    intent = sent_to(match, player, takers_place(match, set_piece.award), aim());
  } else if (index == keeper_facing_a_penalty(match)) {
    intent = sent_to(match, player, match.goal_defended_by(player.side), -aim());
  } else if (!player.still) {
    intent.move = round_the_net(match, player, standing_off(match, player, intent.move));
  }
}

}  // namespace

void strike_out_the_forbidden(const Match& match, PlayerIndex index, Intent& intent) {
  const Player& player = match.players[index];
  const Referee& referee = match.referee;
  if (player.sent_off) {
    intent = walking_off(match, player);
    return;
  }

  if (referee.set_piece) {
    at_a_set_piece(match, index, intent);
  } else if (index == match.held_by ||
             (referee.phase() == Phase::Shootout && index != keeper_facing_a_penalty(match))) {
    stand_still(intent);
  } else if (match.plays_for(match.held_by, other(player.side))) {
    intent.move = giving_room(match, player, intent.move);
    intent.play = LeaveBall{};
  }

  if (std::holds_alternative<LeaveBall>(intent.play) || std::holds_alternative<StayDown>(intent.play)) return;
  const bool must_kick = index == match.taker();
  if (!may_touch(match, index) || (must_kick && !std::holds_alternative<Kick>(intent.play))) intent.play = LeaveBall{};
}

bool may_touch(const Match& match, PlayerIndex index) {
  const Referee& referee = match.referee;
  if (!referee.ball_is_live() || match.players[index].sent_off) return false;
  if (referee.set_piece) return index == referee.set_piece->taker;
  // With no whistle to punish him, a man who kicks off to himself has to wait for it.
  const auto& restart = referee.just_taken;
  const bool own_kick_off = restart && restart->taker == index && restart->award.kind == RestartKind::KickOff;
  if (own_kick_off && match.pitch().walls && match.tick - referee.phase_began < waits_for_his_kick_off) return false;
  // There is no follow-up in a shoot-out.
  return referee.phase() != Phase::Shootout || index == keeper_facing_a_penalty(match);
}

}  // namespace toepoke
