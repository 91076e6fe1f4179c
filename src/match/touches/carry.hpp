// Dribbling a free ball. Each touch is weighted to meet the carrier's stride again a little later; he touches it early
// when the stick changes, and between touches he steers onto its line.
#pragma once

#include "match/match.hpp"

namespace toepoke {

// The velocity at which he would take the ball with the stick there. Near a wall it turns along the wall.
Vec2 carrying_velocity(const Match& match, const Player& player, Vec2 stick);

// These three are about the match's carrier.
bool touch_is_due(const Match& match, Vec2 stick);
Vec2 velocity_between_touches(const Match& match, Vec2 wanted);
Vec2 chasing_velocity(const Match& match, Vec2 wanted);

// Each makes him the carrier, and gives the ball as it leaves him.
Ball take_touch(Match& match, PlayerIndex index, const Ball& ball, Vec2 stick);
Ball take_dodge(Match& match, PlayerIndex index, const Ball& ball, Vec2 direction);

// Ends a dribble whose ball has got away.
void check_carry(Match& match);

}  // namespace toepoke
