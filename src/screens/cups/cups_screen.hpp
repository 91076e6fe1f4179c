// The saved competitions, and the way to a new one.
#pragma once

#include "screens/screen.hpp"

namespace toepoke {

OwnedScreen cups_screen(Console& console);

}  // namespace toepoke
