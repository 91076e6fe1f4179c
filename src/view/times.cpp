#include "view/times.hpp"

#include <cmath>

#include <fmt/format.h>

#include "core/scalar.hpp"

namespace toepoke::view {

std::string minutes_and_seconds(Tick ticks) {
  const int seconds = ticks / ticks_per_second;
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string clock_text(double seconds_left) {
  return minutes_and_seconds(to_ticks(std::ceil(at_least(seconds_left, 0))));
}

}  // namespace toepoke::view
