// Putting everyone in place at a cut.
#pragma once

#include "match/match.hpp"

namespace toepoke {

// Gives the taker, or nobody if the side has no one to take it.
PlayerIndex line_up_for_kick_off(Match& match, Side kicking);

// For the penalty that has just been awarded.
void line_up_for_shootout_kick(Match& match);

}  // namespace toepoke
