// The ways out of a match. Each asks first if something would be lost.
#pragma once

#include <functional>

#include "screens/screen.hpp"

namespace toepoke::screens {

class MatchScreen;
class PlayScreen;

// Asks only about the overlay's edits.
void leave_play(Console& console, PlayScreen& play, std::function<void()> then = {});

void quit_match(Console& console, MatchScreen& match);
void start_match_again(Console& console, MatchScreen& match);

// For the window's close button. Only the overlay's edits are asked about, and a second click is an answer.
void quit_game(Console& console);

}  // namespace toepoke::screens
