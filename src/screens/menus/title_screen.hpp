// The first screen, with the CPU playing itself behind it.
#pragma once

#include "screens/screen.hpp"

namespace toepoke {

OwnedScreen title_screen(Console& console);

}  // namespace toepoke
