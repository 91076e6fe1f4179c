// Our names for SDL's controller buttons, in the order of SDL_GameControllerButton.
#pragma once

#include "core/names.hpp"

namespace toepoke::input {

inline constexpr auto sdl_button_names =
    words("a", "b", "x", "y", "back", "guide", "start", "ls", "rs", "lb", "rb", "up", "down", "left", "right");

}  // namespace toepoke::input
