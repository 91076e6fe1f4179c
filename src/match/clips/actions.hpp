// One tick of a player's body: his intent picks a clip, and he runs and turns as far as that clip lets him.
#pragma once

#include "match/match.hpp"

namespace toepoke {

void act(Match& match, PlayerIndex index, const Intent& intent);

}  // namespace toepoke
