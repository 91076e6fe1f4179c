// Which button does what, as plain data.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "input/nav.hpp"
#include "match/strip.hpp"

namespace toepoke::widgets {

// In the order of their names in menu_art.cpp.
enum class Icon : std::uint8_t {
  Gamepad,
  Keyboard,
  Ball,
  Star,
  Left,
  Right,
  Up,
  Down,
  DPad,
  Cross,
  Circle,
  Square,
  Triangle
};

// The picture of one key or button.
struct Cap {
  std::string label;
  std::optional<Ramp> round;  // a gamepad's face button, in this colour
  std::optional<Icon> icon;   // in place of the label

  friend bool operator==(const Cap& a, const Cap& b) { return a.label == b.label && !a.round == !b.round; }
};

using KeyCaps = std::vector<Cap>;

struct Prompt {
  KeyCaps keys;
  std::string action;
  input::Nav nav = input::Nav::None;  // what a click on it does
};

}  // namespace toepoke::widgets
