// Times as the screen shows them.
#pragma once

#include <string>

#include "core/time.hpp"

namespace toepoke::view {

// As in 2:05.
std::string minutes_and_seconds(Tick ticks);

// The same for a clock that counts down, which shows 0:00 only once the time is up.
std::string clock_text(double seconds_left);

}  // namespace toepoke::view
