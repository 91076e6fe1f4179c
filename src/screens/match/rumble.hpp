// What people feel of a match through their gamepads.
#pragma once

#include "game/game.hpp"

namespace toepoke::screens {

class Console;

// For the events of the last tick.
void rumble(Console& console, const Game& game);

}  // namespace toepoke::screens
