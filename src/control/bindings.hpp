// Which key or gamepad button does what. Inputs go by the names in key_names.hpp.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "control/pad.hpp"
#include "core/names.hpp"

namespace toepoke {

// The four directions, and then the buttons in the order of `Button`.
enum class PadControl : std::uint8_t { Up, Down, Left, Right, Pass, Shoot, Lob, Sprint, Switch };
inline constexpr auto control_names = names_of<PadControl>({{PadControl::Up, "up"},
                                                            {PadControl::Down, "down"},
                                                            {PadControl::Left, "left"},
                                                            {PadControl::Right, "right"},
                                                            {PadControl::Pass, "pass"},
                                                            {PadControl::Shoot, "shoot"},
                                                            {PadControl::Lob, "lob"},
                                                            {PadControl::Sprint, "sprint"},
                                                            {PadControl::Switch, "switch"}});

inline constexpr std::array all_buttons{Button::Pass, Button::Shoot, Button::Lob, Button::Sprint, Button::Switch};

constexpr PadControl control_of(Button button) {
  return static_cast<PadControl>(static_cast<int>(PadControl::Pass) + static_cast<int>(button));
}

// One person has the whole keyboard, or two have a half each.
enum class Layout : std::uint8_t { Keyboard, LeftKeys, RightKeys, Pad1, Pad2, Pad3, Pad4, Pad5, Pad6, Pad7, Pad8 };
inline constexpr auto layout_names = names_of<Layout>({{Layout::Keyboard, "keyboard"},
                                                       {Layout::LeftKeys, "left_keys"},
                                                       {Layout::RightKeys, "right_keys"},
                                                       {Layout::Pad1, "pad_1"},
                                                       {Layout::Pad2, "pad_2"},
                                                       {Layout::Pad3, "pad_3"},
                                                       {Layout::Pad4, "pad_4"},
                                                       {Layout::Pad5, "pad_5"},
                                                       {Layout::Pad6, "pad_6"},
                                                       {Layout::Pad7, "pad_7"},
                                                       {Layout::Pad8, "pad_8"}});

constexpr bool is_for_a_pad(Layout layout) { return layout >= Layout::Pad1; }

std::vector<std::string_view> bindable_inputs(Layout layout);

class Bindings {
 public:
  struct Use {
    Layout layout;
    PadControl control;

    friend bool operator==(Use, Use) = default;
  };

  Bindings();

  [[nodiscard]] const std::string& operator[](Use use) const;

  // Some inputs stand in for others until they are bound: WASD for the arrows, and a trigger for its bumper.
  [[nodiscard]] std::optional<PadControl> meaning(Layout layout, std::string_view input) const;

  // Whatever had that input gets the one that this gives up, and is returned. The halves of a keyboard count as one.
  std::optional<Use> bind(Use use, std::string_view input);

  void reset(Layout layout);

  friend bool operator==(const Bindings&, const Bindings&) = default;

 private:
  std::string& input_of(Use use);
  [[nodiscard]] std::optional<PadControl> bound_to(Layout layout, std::string_view input) const;

  std::array<std::array<std::string, control_names.size()>, layout_names.size()> inputs_;
};

}  // namespace toepoke
