// What a CPU player does while a restart waits to be taken.
#pragma once

#include "ai/mind.hpp"

namespace toepoke {

Intent think_at_set_piece(const Situation& now, Mind& mind, Random& random);

// For its taker, or for a keeper with the ball in his hands.
Intent take_set_piece(const Situation& now, Mind& mind, Random& random);

}  // namespace toepoke
