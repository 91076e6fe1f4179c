#include "screens/key_labels.hpp"

#include "files/words.hpp"
#include "widgets/pen.hpp"

namespace toepoke {
namespace {

constexpr auto directions = words("up", "down", "left", "right");
constexpr auto arrows = words("↑", "↓", "←", "→");

// Ours, and then what the other makes call them.
constexpr auto face_buttons = words("a", "b", "x", "y");
constexpr auto other_buttons = words("lb", "rb", "lt", "rt", "ls", "rs", "back", "start");
constexpr auto on_playstation = words("L1", "R1", "L2", "R2", "L3", "R3", "Share", "Options");
constexpr auto on_nintendo = words("L", "R", "ZL", "ZR", "LS", "RS", "-", "+");

Cap face_cap(PadMake make, int button) {
  if (make == PadMake::PlayStation) {
    return {std::string{words("cross", "circle", "square", "triangle").at(button)},
            std::array{menu::blue, colours::red, colours::pink, menu::green}.at(button),
            std::array{Icon::Cross, Icon::Circle, Icon::Square, Icon::Triangle}.at(button)};
  }
  if (make == PadMake::Nintendo) return {std::string{words("B", "A", "Y", "X").at(button)}, colours::concrete};
  constexpr Ramp amber{colours::orange.dark, colours::gold.dark, colours::gold.mid};
  return {std::string{face_buttons.at(button)}, std::array{menu::green, colours::red, menu::blue, amber}.at(button)};
}

}  // namespace

Cap KeyLabels::of_input(Device device, const std::string& input) const {
  if (const auto direction = place_among(input, directions)) return {std::string{arrows.at(*direction)}};
  if (!is_pad(device)) return {key_labels_.contains(input) ? key_labels_.at(input) : input};

  const Gamepads& pads = devices_.gamepads();
  const PadMake make = pad_number(device) < pads.count() ? pads.make(pad_number(device)) : PadMake::Xbox;
  if (const auto face = place_among(input, face_buttons)) return face_cap(make, *face);
  const std::optional<int> other = place_among(input, other_buttons);
  if (!other || make == PadMake::Xbox) return {input};
  return {std::string{(make == PadMake::PlayStation ? on_playstation : on_nintendo).at(*other)}};
}

KeyCaps KeyLabels::of(Device device, PadControl control) const {
  return {of_input(device, bindings_[{devices_.layout_of(device), control}])};
}

KeyCaps KeyLabels::of_movement(Device device) const {
  if (is_pad(device)) return {{.label = "stick", .icon = Icon::DPad}};
  KeyCaps keys;
  for (const PadControl control : {PadControl::Up, PadControl::Left, PadControl::Down, PadControl::Right}) {
    keys.push_back(of(device, control).front());
  }
  return keys;
}

KeyCaps KeyLabels::of(Device device, Nav nav) const {
  const auto one = [&](Nav meaning) {
    constexpr auto on_a_pad = words("up", "down", "left", "right", "a", "b", "x");
    if (is_pad(device)) return of_input(device, std::string{on_a_pad.at(static_cast<std::size_t>(meaning))});
    if (device == Device::Keys && meaning == Nav::Confirm) return Cap{"Enter"};
    if (device == Device::Keys && meaning == Nav::Back) return Cap{"Esc"};
    return of(device, static_cast<PadControl>(meaning)).front();
  };
  if (nav == Nav::Up) return {one(Nav::Up), one(Nav::Down)};
  if (nav == Nav::Left) return {one(Nav::Left), one(Nav::Right)};
  return {one(nav)};
}

std::string KeyLabels::name_of(Device device) const {
  if (!is_pad(device)) return toepoke::name_of(devices_.layout_of(device));
  return std::string{
      toepoke::name_of(devices_.gamepads().make(pad_number(device)), words("Gamepad", "PS pad", "Switch pad"))};
}

std::string name_of(Layout layout) {
  return std::string{name_of(layout, words("Keyboard", "Left keys", "Right keys", "Pad 1", "Pad 2", "Pad 3", "Pad 4"))};
}

}  // namespace toepoke
