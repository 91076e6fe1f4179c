// What the cards of a match say.
#pragma once

#include "control/bindings.hpp"
#include "game/game.hpp"
#include "screens/vocabulary.hpp"
#include "widgets/cards.hpp"

namespace toepoke::screens {

class Console;

using Scorers = BySide<std::vector<std::string>>;

widgets::ControlsCard::Row meaning_of(PadControl control);

// For everyone who has joined.
widgets::ControlsCard controls_card(const Console& console);
// At a break, or at the end.
widgets::ResultCard result_card(const Game& game, const BySide<Team>& dressed, const Scorers& scorers);

}  // namespace toepoke::screens
