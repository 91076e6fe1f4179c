// The screens of practice.
#pragma once

#include "catalogue/drill_file.hpp"
#include "screens/screen.hpp"

namespace toepoke::screens {

// The list of drills, with a star beside each that has been passed.
OwnedScreen practice_screen(Console& console);

// One drill: each try comes round until it is passed, and after two misses the game shows how it is done.
// For whoever has a device in hand.
OwnedScreen drill_screen(Console& console, catalogue::Drill drill);

}  // namespace toepoke::screens
