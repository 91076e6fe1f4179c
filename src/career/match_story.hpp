// A match as the back page tells it: the angle, the headline and the facts.
#pragma once

#include "career/world.hpp"

namespace toepoke::career {

// From that side, for which somebody must have played. The result must be in the tables and the players' figures.
Story story_of(const World& world, Tie tie, const MatchReport& report, Side side);

}  // namespace toepoke::career
