// Sound, speed and picture. Each change shows at once, and is saved at once.
#pragma once

#include "screens/screen.hpp"

namespace toepoke {

OwnedScreen settings_screen(Console& console);

}  // namespace toepoke
