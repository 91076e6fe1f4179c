// What the cards of a match say.
#pragma once

#include "game/game.hpp"
#include "view/cards.hpp"

namespace toepoke {

ControlsCard controls_card();
std::vector<Prompt> key_hints();
MenuCard pause_card();
ResultCard result_card(const Game& game, const BySide<std::vector<std::string>>& scorers);

// For the result card: who scored, and when.
std::string scorer_line(const Match& match, const Goal& goal);

}  // namespace toepoke
