// The way to a match: people join and pick sides, and then choose teams and rules. It starts from the last choices.
#pragma once

#include "screens/screen.hpp"

namespace toepoke {

// Whoever opened it has joined already.
OwnedScreen quick_match_lobby(Console& console);

// With nobody joining.
OwnedScreen watch_lobby(Console& console);

}  // namespace toepoke
