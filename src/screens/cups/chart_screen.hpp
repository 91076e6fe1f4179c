// A competition's home: its tables, bracket, results and scorers, and the way to its next match.
#pragma once

#include "screens/cups/cup.hpp"
#include "screens/screen.hpp"

namespace toepoke {

OwnedScreen chart_screen(Console& console, Cup cup);

}  // namespace toepoke
