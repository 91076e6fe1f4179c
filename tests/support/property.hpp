#pragma once

#include <cstdlib>
#include <string>

#include <doctest/doctest.h>

#include "core/random.hpp"

namespace toepoke::testing {

// Calls it with the dice of each seed up to 100, or up to TOEPOKE_CASES. A check that fails names its seed.
template <class Property>
void for_any(const Property& property) {
  const char* const asked = std::getenv("TOEPOKE_CASES");
  const int cases = asked ? std::stoi(asked) : 100;
  for (int seed = 1; seed <= cases; ++seed) {
    CAPTURE(seed);
    Random dice{static_cast<std::uint64_t>(seed)};
    property(dice);
  }
}

}  // namespace toepoke::testing
