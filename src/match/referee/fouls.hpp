// Fouls. They follow from where the leg went, what it met first and how fast, so the same tackle always gets the same
// decision.
#pragma once

#include "match/match.hpp"

namespace toepoke {

// Brings down anyone who is fouled in this tick. Gives the free kick or penalty, unless advantage is played.
std::optional<RestartAwarded> watch_for_fouls(Match& match);

}  // namespace toepoke
