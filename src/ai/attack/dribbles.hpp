// The carrier's ways of keeping it himself: carrying, shielding, dodging and taking a man on.
#pragma once

#include "ai/attack/options.hpp"

namespace toepoke {

void add_dribbles(Options& options);

// These need the ball under control already.
void add_tricks(Options& options);

}  // namespace toepoke
