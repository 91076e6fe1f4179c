// A name is typed, or picked out on a keyboard on the screen by the device in hand.
#pragma once

#include <functional>

#include "screens/screen.hpp"
#include "widgets/likeness.hpp"

namespace toepoke::screens {

// The limits are those of a person's name unless they are given.
struct NameRequest {
  std::string title;
  std::string name{};
  std::size_t longest = people::longest_name;  // letters
  int widest = widgets::widest_name;           // pixels
  bool may_be_empty = false;
  bool is_a_suggestion = false;  // the first new letter replaces it
};

// It closes, and then calls `done`.
OwnedScreen name_screen(Console& console, NameRequest request, std::function<void(const std::string&)> done);

}  // namespace toepoke::screens
