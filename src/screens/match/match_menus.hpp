// The screens that open over a match.
#pragma once

#include "game/game.hpp"
#include "screens/screen.hpp"

namespace toepoke::screens {

class MatchScreen;
class Reviewing;

// The pause menu. While somebody's gamepad is unplugged, it says so instead.
OwnedScreen pause_screen(Console& console, MatchScreen& match);

// The score, the scorers and the statistics: at a break, and at the end.
// It goes on by itself after a while, unless the window has lost the focus or somebody has opened the tactics.
OwnedScreen break_screen(Console& console, MatchScreen& match);
OwnedScreen full_time_screen(Console& console, MatchScreen& match);

OwnedScreen turning_points_screen(Console& console, MatchScreen& match, Reviewing& reviewing);

// Hands over the pad in a copy of that game. If nobody was playing, it is for that side.
OwnedScreen try_again_screen(Console& console, const Game& from, Side side);

}  // namespace toepoke::screens
