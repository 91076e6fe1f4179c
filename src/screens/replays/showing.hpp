// What every replay screen is given: a replay, a view to show it through, and the console.
#pragma once

#include "replay/moments.hpp"
#include "screens/console.hpp"
#include "view/match_view.hpp"

namespace toepoke::screens {

// All three belong to screens further down the stack.
struct Showing {
  Console& console;
  const replay::Replay& replay;
  view::MatchView& view;

  // Menus have three buttons, and a replay needs five. These ask about the other two.
  [[nodiscard]] bool is(const Press& press, PadControl control) const {
    return console.devices.bindings_of(press.device).meaning(console.devices.layout_of(press.device), press.input) ==
           control;
  }
  [[nodiscard]] Prompt prompt(PadControl control, std::string action) const {
    return {console.key_labels.of(console.in_hand(), control), std::move(action)};
  }
};

}  // namespace toepoke::screens
