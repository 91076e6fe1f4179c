// The screens of a couch night, from its guest list to the podium.
#pragma once

#include "screens/night/open_night.hpp"
#include "screens/screen.hpp"

namespace toepoke::screens {

// Nights to go on with, and the ways to a new one, to people, rivalries and past nights.
OwnedScreen couch_screen(Console& console);

// Who has come, the format and how long there is.
OwnedScreen new_night_screen(Console& console);

// Ticks people in and out. The night must outlive it.
OwnedScreen guest_list_screen(Console& console, people::Night& night);

// A night's home: its table, who plays next on which pad, and the way to that match.
OwnedScreen night_screen(Console& console, OpenNight night);

// The podium, the awards and the final table, of a night in which something was played.
OwnedScreen podium_screen(Console& console, const people::Night& night);

}  // namespace toepoke::screens
