// One tick of a player's body: his intent picks a clip, and his legs do as much of the rest as that clip allows.
#pragma once

#include "match/match.hpp"

namespace toepoke {

void act(Match& match, PlayerIndex index, const Intent& intent);

}  // namespace toepoke
