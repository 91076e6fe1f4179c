// Cards, and what a side does when it loses a man.
#pragma once

#include "match/match.hpp"

namespace toepoke {

// Whether the cards that he is owed will send him off.
bool is_owed_a_red(const Match& match, PlayerIndex index);

// All that are owed. A red may end the match.
void show_cards(Match& match);

}  // namespace toepoke
