// Asks for each button of a gamepad that SDL does not know, and remembers the answers.
#pragma once

#include "screens/screen.hpp"

namespace toepoke {

// Opens it, if that was a button: a mouse or a wheel that drifts is no cause.
void meet_stranger(Console& console, const StrangerPress& press);

}  // namespace toepoke
