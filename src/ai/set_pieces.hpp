// What a CPU player does while a restart waits to be taken.
#pragma once

#include "ai/mind.hpp"

namespace toepoke {

void think_at_set_piece(Turn& turn);

}  // namespace toepoke
