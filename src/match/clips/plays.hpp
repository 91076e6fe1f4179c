// From the play in an intent to the clip that makes it. Kicks, traps, dribbles and catches wait until the ball is in
// reach. Tackles and dives start regardless, and may miss.
#pragma once

#include "match/match.hpp"

namespace toepoke {

// Does nothing if the time is not right. `wanted` is the velocity that he will want during the wind-up.
void start_play(Match& match, PlayerIndex index, const Play& play, Vec2 wanted);

}  // namespace toepoke
