// The carrier's passes: to feet, through, over the top, off the wall and into the box.
#pragma once

#include "ai/attack/options.hpp"

namespace toepoke {

void add_passes(Options& options);

}  // namespace toepoke
