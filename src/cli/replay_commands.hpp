// The commands that make or use a replay file without playing a match in a window. They throw FileError and UsageError.
#pragma once

#include <memory>

#include "cli/arguments.hpp"

namespace toepoke {

// `toepoke replay`.
void show_replay(const Arguments& arguments);

// For `sim --record`. A seed always gives the same match, so this plays it again, and watches.
void record_match(const std::shared_ptr<const GameSetup>& setup, std::uint64_t seed, const std::string& file);

}  // namespace toepoke
