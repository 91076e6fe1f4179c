// What a press means in a menu.
#pragma once

#include <cstdint>

namespace toepoke::input {

// The last three are a screen's own to use. They are in the order of `PadControl`, and on its usual buttons.
enum class Nav : std::uint8_t { Up, Down, Left, Right, Confirm, Back, Extra, Shoulder, Option, None };

constexpr bool is_up_or_down(Nav nav) { return nav == Nav::Up || nav == Nav::Down; }
constexpr bool is_left_or_right(Nav nav) { return nav == Nav::Left || nav == Nav::Right; }
constexpr bool is_direction(Nav nav) { return is_up_or_down(nav) || is_left_or_right(nav); }

// Through a list: back for up and left, and otherwise on.
constexpr int step_of(Nav nav) { return nav == Nav::Up || nav == Nav::Left ? -1 : 1; }

}  // namespace toepoke::input
