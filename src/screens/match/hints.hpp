// The prompts along the bottom of a match. They take one row, so that they cover nobody.
#pragma once

#include <vector>

#include "game/game.hpp"
#include "screens/vocabulary.hpp"

namespace toepoke::screens {

class Console;

// Of play, after which a newcomer is taken to know the buttons.
constexpr Tick hints_shown_for = 30 * ticks_per_second;

// Who kicks off; the routine at a person's corner; or the buttons, for those who are new to them. Most often none.
std::vector<Prompt> hints_for(const Console& console, const Game& game);

}  // namespace toepoke::screens
