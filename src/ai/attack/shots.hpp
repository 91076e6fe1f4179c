// The carrier's finishes: placed, driven from range, curled, chipped, and over a wall.
#pragma once

#include "ai/attack/options.hpp"

namespace toepoke {

void add_shots(Options& options);

}  // namespace toepoke
