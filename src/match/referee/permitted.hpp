// What the referee lets a player do. People and the CPU are held to the same.
#pragma once

#include "match/match.hpp"

namespace toepoke {

// Leaves as much of an intent as the phase allows.
void strike_out_the_forbidden(const Match& match, PlayerIndex index, Intent& intent);

// Whether the ball can meet him at all, boot or body.
bool may_touch(const Match& match, PlayerIndex index);

}  // namespace toepoke
