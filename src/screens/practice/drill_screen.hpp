// One drill: each try comes round until it is passed, and after two misses the game shows how it is done.
#pragma once

#include "catalogue/drill_file.hpp"
#include "screens/screen.hpp"

namespace toepoke {

// For whoever has a device in hand.
OwnedScreen drill_screen(Console& console, Drill drill);

}  // namespace toepoke
