// What the place where a match is played is called.
#pragma once

#include <string>

#include "match/setup.hpp"

namespace toepoke::view {

// For any venue. It reads files, so ask once a match. Throws FileError.
std::string ground_name(const MatchSetup& setup);

}  // namespace toepoke::view
