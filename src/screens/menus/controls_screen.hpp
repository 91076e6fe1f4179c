// Shows what each key and button does, and rebinds them.
#pragma once

#include "screens/screen.hpp"

namespace toepoke {

// It opens at the device in hand.
OwnedScreen controls_screen(Console& console);

}  // namespace toepoke
