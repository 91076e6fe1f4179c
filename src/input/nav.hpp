// What a press means in a menu.
#pragma once

#include <cstdint>

namespace toepoke::input {

// The last three are a screen's own to use. They are in the order of `PadControl`, and on its usual buttons.
enum class Nav : std::uint8_t { Up, Down, Left, Right, Confirm, Back, Extra, Shoulder, Option, None };

}  // namespace toepoke::input
