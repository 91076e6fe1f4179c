// The screens of practice.
#pragma once

#include <functional>

#include "catalogue/challenge_file.hpp"
#include "catalogue/drill_file.hpp"
#include "screens/screen.hpp"

namespace toepoke::screens {

// The list of drills, with a star beside each that has been passed.
OwnedScreen practice_screen(Console& console);

// One drill: each try comes round until it is passed, and after two misses the game shows how it is done.
// For whoever has a device in hand.
OwnedScreen drill_screen(Console& console, catalogue::Drill drill);

// Every challenge, with the stars that the person in hand has for each.
OwnedScreen challenges_screen(Console& console);

// It calls `next`, having closed, if the person passes it and asks for another.
OwnedScreen challenge_screen(Console& console, catalogue::Challenge challenge, std::function<void()> next);

// Whose bests are shown and kept: whoever last had the device in hand.
Identity person_in_hand(const Console& console);

// As in "7.3 s".
std::string seconds_in_words(Tick ticks);

}  // namespace toepoke::screens
