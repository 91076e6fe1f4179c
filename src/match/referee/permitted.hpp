// What the referee lets a player do. People and the CPU are held to the same.
#pragma once

#include "match/match.hpp"

namespace toepoke {

// As much of an intent as the phase allows.
Intent permitted(const Match& match, PlayerIndex index, Intent intent);

// Whether the ball can meet him at all, boot or body.
bool may_touch(const Match& match, PlayerIndex index);

}  // namespace toepoke
