// The simulation's only clock is the count of its ticks.
#pragma once

#include <cmath>

namespace toepoke {

using Tick = int;

constexpr Tick ticks_per_second = 60;
constexpr double tick_seconds = 1.0 / ticks_per_second;

// Earlier than anything in a match, and still safe to subtract.
constexpr Tick long_ago = -1'000'000;

constexpr double to_seconds(Tick ticks) { return ticks * tick_seconds; }
// To the nearest. The C library's rounding is a call, and this is in many inner loops.
constexpr Tick to_ticks(double seconds) {
  return static_cast<Tick>(seconds * ticks_per_second + (seconds < 0 ? -0.5 : 0.5));
}

}  // namespace toepoke
