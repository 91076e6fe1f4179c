// The keys and gamepad buttons that can be bound. A key is a place on the keyboard, whatever is printed on it.
#pragma once

#include <array>
#include <string_view>

#include "core/names.hpp"

namespace toepoke {

struct KeyName {
  std::string_view name;   // after what a US keyboard has there
  std::string_view place;  // ISO 9995's row and column, or X11's name for a key outside the grid
};

// clang-format off
inline constexpr auto bindable_keys = std::to_array<KeyName>({
    {"Grave", "TLDE"}, {"1", "AE01"}, {"2", "AE02"}, {"3", "AE03"}, {"4", "AE04"}, {"5", "AE05"}, {"6", "AE06"},
    {"7", "AE07"}, {"8", "AE08"}, {"9", "AE09"}, {"0", "AE10"}, {"Minus", "AE11"}, {"Equals", "AE12"},
    {"Q", "AD01"}, {"W", "AD02"}, {"E", "AD03"}, {"R", "AD04"}, {"T", "AD05"}, {"Y", "AD06"}, {"U", "AD07"},
    {"I", "AD08"}, {"O", "AD09"}, {"P", "AD10"}, {"L Bracket", "AD11"}, {"R Bracket", "AD12"}, {"Backslash", "BKSL"},
    {"A", "AC01"}, {"S", "AC02"}, {"D", "AC03"}, {"F", "AC04"}, {"G", "AC05"}, {"H", "AC06"}, {"J", "AC07"},
    {"K", "AC08"}, {"L", "AC09"}, {"Semicolon", "AC10"}, {"Quote", "AC11"},
    {"Angle", "LSGT"}, {"Z", "AB01"}, {"X", "AB02"}, {"C", "AB03"}, {"V", "AB04"}, {"B", "AB05"}, {"N", "AB06"},
    {"M", "AB07"}, {"Comma", "AB08"}, {"Period", "AB09"}, {"Slash", "AB10"},
    {"Space", "SPCE"}, {"Backspace", "BKSP"}, {"Caps", "CAPS"}, {"Shift", "LFSH"}, {"R Shift", "RTSH"},
    {"Ctrl", "LCTL"}, {"R Ctrl", "RCTL"}, {"Alt", "LALT"}, {"R Alt", "RALT"},
    {"Up", "UP"}, {"Down", "DOWN"}, {"Left", "LEFT"}, {"Right", "RGHT"},
    {"Insert", "INS"}, {"Delete", "DELE"}, {"Home", "HOME"}, {"End", "END"}, {"Page Up", "PGUP"}, {"Page Down", "PGDN"},
    {"Num 0", "KP0"}, {"Num 1", "KP1"}, {"Num 2", "KP2"}, {"Num 3", "KP3"}, {"Num 4", "KP4"}, {"Num 5", "KP5"},
    {"Num 6", "KP6"}, {"Num 7", "KP7"}, {"Num 8", "KP8"}, {"Num 9", "KP9"}, {"Num Dot", "KPDL"}, {"Num Plus", "KPAD"},
    {"Num Minus", "KPSU"}, {"Num Times", "KPMU"}, {"Num Slash", "KPDV"}});

// These always mean the same, so that no binding can lock anyone out of the menus.
inline constexpr auto fixed_keys = std::to_array<KeyName>({
    {"Esc", "ESC"}, {"Enter", "RTRN"}, {"Enter", "KPEN"}, {"Tab", "TAB"}, {"F11", "FK11"}});
// clang-format on

// By their places on an Xbox pad. Start and the left stick are fixed.
inline constexpr auto bindable_pad_inputs =
    words("a", "b", "x", "y", "lb", "rb", "lt", "rt", "ls", "rs", "back", "up", "down", "left", "right");

}  // namespace toepoke
