// Small functions that turn measurements into ratings and blends.
#pragma once

#include <algorithm>

namespace toepoke {

constexpr double squared(double value) { return value * value; }

// Never 0, so that it can always pick an end or a side.
constexpr double sign_of(double value) { return value < 0 ? -1.0 : 1.0; }

constexpr double at_most(double value, double highest) { return value < highest ? value : highest; }
constexpr double at_least(double value, double lowest) { return value > lowest ? value : lowest; }
constexpr double between(double value, double lowest, double highest) {
  return at_least(at_most(value, highest), lowest);
}

constexpr double mix(double from, double to, double fraction) { return from + (to - from) * fraction; }

// 0 at `zero_at`, 1 at `one_at`, and flat beyond them. Either may be the larger.
constexpr double ramp(double value, double zero_at, double one_at) {
  if (zero_at == one_at) return value < one_at ? 0.0 : 1.0;
  const double fraction = (value - zero_at) / (one_at - zero_at);
  return fraction < 0 ? 0 : at_most(fraction, 1);
}

// A ramp with rounded ends.
constexpr double smooth_ramp(double value, double zero_at, double one_at) {
  const double t = ramp(value, zero_at, one_at);
  return t * t * (3 - 2 * t);
}

}  // namespace toepoke
