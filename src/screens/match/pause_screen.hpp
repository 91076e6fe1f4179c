// The pause menu. While somebody's gamepad is unplugged, it says so instead.
#pragma once

#include "screens/screen.hpp"

namespace toepoke {

class MatchScreen;

OwnedScreen pause_screen(Console& console, MatchScreen& match);

}  // namespace toepoke
