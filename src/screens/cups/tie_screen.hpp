// Before a tie that people play: the teams, their tactics, and who takes which side.
#pragma once

#include "screens/cups/cup.hpp"
#include "screens/screen.hpp"

namespace toepoke {

// The cup must outlive it, and the match that it opens.
OwnedScreen tie_screen(Console& console, Cup& cup, int fixture);

}  // namespace toepoke
