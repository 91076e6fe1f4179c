// The commands that make or use a replay file without playing a match in a window. They throw FileError and UsageError.
#pragma once

#include <memory>

#include "cli/arguments.hpp"

namespace toepoke {

// `toepoke replay`.
void show_replay(const Arguments& arguments);

}  // namespace toepoke
