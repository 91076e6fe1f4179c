// Cards, and what a side does when it loses a man.
#pragma once

#include "match/match.hpp"

namespace toepoke {

// All that are owed. A red may end the match.
void show_cards(Match& match);

}  // namespace toepoke
