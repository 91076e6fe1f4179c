// Restarts. The ball rolls on for a moment and is put on its spot; the taker runs to it while the others stand off;
// then he may play it.
#pragma once

#include "match/match.hpp"

namespace toepoke {

constexpr bool can_score_directly(RestartKind kind) {
  return kind != RestartKind::ThrowIn && kind != RestartKind::IndirectFreeKick && kind != RestartKind::DropBall;
}

constexpr bool has_offside(RestartKind kind) {
  return kind != RestartKind::ThrowIn && kind != RestartKind::GoalKick && kind != RestartKind::Corner;
}

// Direct or indirect. From inside either goal area it is brought out to the line of that area.
RestartAwarded free_kick(const Match& match, RestartKind kind, Side side, Vec2 where, Reason reason);

// Nobody, if the side has no one.
PlayerIndex pick_taker(const Match& match, const RestartAwarded& award);
void award_set_piece(Match& match, const RestartAwarded& award, PlayerIndex taker);
void place_the_ball(Match& match, Vec2 spot);

// One tick of waiting. True once it has been taken.
bool follow_set_piece(Match& match);

// The way that a taker faces until he aims, and where that has him stand.
Vec2 natural_aim(const Match& match, const RestartAwarded& award);
Vec2 takers_place(const Match& match, const RestartAwarded& award);

// He has taken a restart that nobody else has touched yet.
inline bool may_not_touch_again(const Match& match, PlayerIndex index) {
  const auto& restart = match.referee.just_taken;
  return restart && restart->taker == index && restart->award.kind != RestartKind::DropBall && !match.pitch().walls;
}

// The keeper who is facing a penalty, from its award until a moment after it is struck; or nobody.
PlayerIndex keeper_facing_a_penalty(const Match& match);

}  // namespace toepoke
