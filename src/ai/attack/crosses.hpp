// Balls into the box from the wing: to either post or the spot, or cut back along the ground.
#pragma once

#include "ai/attack/options.hpp"

namespace toepoke {

void add_crosses(Options& options, PlayerIndex mate);

}  // namespace toepoke
