#pragma once

#include <cstdint>

#include "match/match.hpp"

namespace toepoke {

// A digest of the match, exact to the last bit of every position.
std::uint64_t hash_of(const Match& match);

}  // namespace toepoke
