// The score, the scorers and the statistics: at a break, and at the end.
#pragma once

#include "screens/screen.hpp"

namespace toepoke {

class MatchScreen;

// It goes on by itself after a while, unless the window has lost the focus.
OwnedScreen break_screen(Console& console, MatchScreen& match);

OwnedScreen full_time_screen(Console& console, MatchScreen& match);

}  // namespace toepoke
