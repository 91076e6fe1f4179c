// When a half ends. The clock runs only in open play.
#pragma once

#include "match/match.hpp"

namespace toepoke {

constexpr int last_half_of_extra_time = 4;

// On the referee's clock.
Tick half_ends_at(const MatchSetup& setup, int half);

bool time_is_up(const Match& match);

// The whistle waits for one.
bool shot_is_in_the_air(const Match& match);

}  // namespace toepoke
