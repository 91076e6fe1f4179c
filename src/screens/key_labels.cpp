#include "screens/key_labels.hpp"

#include "files/words.hpp"
#include "widgets/pen.hpp"

namespace toepoke::screens {
namespace {

constexpr auto directions = words("up", "down", "left", "right");
constexpr auto arrows = words("↑", "↓", "←", "→");

// Ours, and then what the other makes call them.
constexpr auto face_buttons = words("a", "b", "x", "y");
constexpr auto other_buttons = words("lb", "rb", "lt", "rt", "ls", "rs", "back", "start");
constexpr auto on_playstation = words("L1", "R1", "L2", "R2", "L3", "R3", "Share", "Options");
constexpr auto on_nintendo = words("L", "R", "ZL", "ZR", "LS", "RS", "-", "+");

widgets::Cap face_cap(input::PadMake make, int button) {
  if (make == input::PadMake::PlayStation) {
    return {std::string{words("cross", "circle", "square", "triangle").at(button)},
            std::array{menu::blue, colours::red, colours::pink, menu::green}.at(button),
            std::array{widgets::Icon::Cross, widgets::Icon::Circle, widgets::Icon::Square, widgets::Icon::Triangle}.at(
                button)};
  }
  if (make == input::PadMake::Nintendo) return {std::string{words("B", "A", "Y", "X").at(button)}, colours::concrete};
  constexpr Ramp amber{colours::orange.dark, colours::gold.dark, colours::gold.mid};
  return {std::string{face_buttons.at(button)}, std::array{menu::green, colours::red, menu::blue, amber}.at(button)};
}

}  // namespace

widgets::Cap KeyLabels::of_input(Device device, const std::string& input) const {
  if (const auto direction = files::place_among(input, directions)) return {std::string{arrows.at(*direction)}};
  if (!input::is_pad(device)) return {key_labels_.contains(input) ? key_labels_.at(input) : input};

  const input::Gamepads& pads = devices_.gamepads();
  const input::PadMake make =
      input::pad_number(device) < pads.count() ? pads.make(input::pad_number(device)) : input::PadMake::Xbox;
  if (const auto face = files::place_among(input, face_buttons)) return face_cap(make, *face);
  const std::optional<int> other = files::place_among(input, other_buttons);
  if (!other || make == input::PadMake::Xbox) return {input};
  return {std::string{(make == input::PadMake::PlayStation ? on_playstation : on_nintendo).at(*other)}};
}

widgets::KeyCaps KeyLabels::of(Device device, PadControl control) const {
  return {of_input(device, devices_.bindings_of(device)[{devices_.layout_of(device), control}])};
}

widgets::KeyCaps KeyLabels::of_movement(Device device) const {
  if (input::is_pad(device)) return {{.label = "stick", .icon = widgets::Icon::DPad}};
  widgets::KeyCaps keys;
  for (const PadControl control : {PadControl::Up, PadControl::Left, PadControl::Down, PadControl::Right}) {
    keys.push_back(of(device, control).front());
  }
  return keys;
}

widgets::KeyCaps KeyLabels::of(Device device, Nav nav) const {
  const auto one = [&](Nav meaning) {
    constexpr auto on_a_pad = words("up", "down", "left", "right", "a", "b", "x", "rb", "y");
    if (input::is_pad(device)) return of_input(device, std::string{on_a_pad.at(static_cast<std::size_t>(meaning))});
    if (device == Device::Keys && meaning == Nav::Confirm) return widgets::Cap{"Enter"};
    if (device == Device::Keys && meaning == Nav::Back) return widgets::Cap{"Esc"};
    return of(device, static_cast<PadControl>(meaning)).front();
  };
  if (nav == Nav::Up) return {one(Nav::Up), one(Nav::Down)};
  if (nav == Nav::Left) return {one(Nav::Left), one(Nav::Right)};
  return {one(nav)};
}

std::string KeyLabels::title_of(Device device) const {
  if (!input::is_pad(device)) return screens::title_of(devices_.layout_of(device));
  return std::string{
      name_of(devices_.gamepads().make(input::pad_number(device)), words("Gamepad", "PS pad", "Switch pad"))};
}

std::string title_of(Layout layout) {
  if (is_for_a_pad(layout))
    return "Pad " + std::to_string(static_cast<int>(layout) - static_cast<int>(Layout::Pad1) + 1);
  return std::string{name_of(layout, words("Keyboard", "Left keys", "Right keys"))};
}

}  // namespace toepoke::screens
