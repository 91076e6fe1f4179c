// The CPU plays some ties of one round, and the scores come in as it does.
#pragma once

#include "screens/cups/cup.hpp"
#include "screens/screen.hpp"

namespace toepoke {

// Each result is saved as it comes. The cup must outlive it.
OwnedScreen matchday_screen(Console& console, Cup& cup, const std::vector<int>& fixtures);

}  // namespace toepoke
