// Putting everyone in place for a kick-off. It is a cut, as on television: walking back would double the stoppage.
#pragma once

#include "match/match.hpp"

namespace toepoke {

// Gives the taker, or nobody if the side has no one to take it.
PlayerIndex line_up_for_kick_off(Match& match, Side kicking);

}  // namespace toepoke
