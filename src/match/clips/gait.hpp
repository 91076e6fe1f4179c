// The clips that follow a player's movement: standing, setting off, running, turning and stopping.
#pragma once

#include "match/match.hpp"

namespace toepoke {

// For a player with no other clip to finish.
void follow_gait(Match& match, PlayerIndex index, Vec2 wanted, Mood mood);

}  // namespace toepoke
