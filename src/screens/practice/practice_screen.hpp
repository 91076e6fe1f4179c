// The list of drills, with a star beside each that has been passed.
#pragma once

#include "screens/screen.hpp"

namespace toepoke {

OwnedScreen practice_screen(Console& console);

}  // namespace toepoke
