// Writes the file that `--home-weights` reads.
#pragma once

#include <span>
#include <string>

#include "core/tunable.hpp"

namespace toepoke {

// Each value is read back to the last bit.
std::string weights_text(std::span<const Tunable> tunables);

}  // namespace toepoke
