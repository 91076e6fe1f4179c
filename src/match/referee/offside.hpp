// The offside line, and who is beyond it.
#pragma once

#include "match/match.hpp"

namespace toepoke {

// How far up the pitch, towards the goal that this side attacks, its players may be when the ball is played from
// there: as far as the ball, the second-last opponent or the halfway line. With no such law, the whole pitch.
double offside_line(const Match& match, Side attackers, Vec2 ball);

void note_offside_positions(Match& match, const Touch& touch);

}  // namespace toepoke
