// What people feel of a match through their gamepads.
#pragma once

namespace toepoke {

class Console;
class Game;

// For the events of the last tick.
void rumble(Console& console, const Game& game);

}  // namespace toepoke
