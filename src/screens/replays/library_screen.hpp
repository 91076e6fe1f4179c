// The list of saved replays, from the title menu.
#pragma once

#include "screens/screen.hpp"

namespace toepoke {

OwnedScreen library_screen(Console& console);

}  // namespace toepoke
