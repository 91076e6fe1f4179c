#include "input/devices.hpp"

#include <utility>

namespace toepoke::input {
namespace {

constexpr Tick repeat_after = 22;
constexpr Tick repeat_every = 6;

// Rebinding never changes how a gamepad works the menus, nor these keys unless it takes them.
Nav fixed_nav(const std::string& input) {
  static const std::map<std::string, Nav> navs{
      {"Up", Nav::Up},         {"up", Nav::Up},       {"stick_up", Nav::Up},        //
      {"Down", Nav::Down},     {"down", Nav::Down},   {"stick_down", Nav::Down},    //
      {"Left", Nav::Left},     {"left", Nav::Left},   {"stick_left", Nav::Left},    //
      {"Right", Nav::Right},   {"right", Nav::Right}, {"stick_right", Nav::Right},  //
      {"Enter", Nav::Confirm}, {"a", Nav::Confirm},   {"start", Nav::Confirm},      //
      {"Esc", Nav::Back},      {"b", Nav::Back},      {"x", Nav::Extra},            //
      {"rb", Nav::Shoulder},   {"y", Nav::Option}};
  const auto found = navs.find(input);
  return found == navs.end() ? Nav::None : found->second;
}

}  // namespace

void Devices::key(const std::string& name, bool down) { change({Device::Keys, name}, down); }

void Devices::release_keys() {
  std::erase_if(held_, [](const auto& held) { return held.first.first == Device::Keys; });
  tapped_.clear();
}

void Devices::change(const Input& input, bool down) {
  if (!down) {
    held_.erase(input);
  } else if (held_.emplace(input, Hold{}).second) {
    tapped_.insert(input);
    presses_.push_back(press_of(input));
  }
}

Press Devices::press_of(const Input& input) const {
  const auto& [source, name] = input;
  if (!is_pad(source)) {
    for (const Device device : {Device::Keys, Device::LeftKeys}) {
      const auto control =
          device == Device::Keys || shared_ ? bindings_of(device).meaning(layout_of(device), name) : std::nullopt;
      if (control) return {device, name, static_cast<Nav>(*control)};
    }
  }
  return {source, name, fixed_nav(name)};
}

std::vector<Press> Devices::poll() {
  Gamepads::News news = pads_.poll();
  for (const auto& [pad, input, down] : news.changes) change({pad_device(pad), input}, down);
  std::erase_if(held_, [&](const auto& held) { return !plugged_in(held.first.first); });
  stranger_presses_ = std::move(news.strangers);
  return std::exchange(presses_, {});
}

Pad Devices::pad(Device device) const {
  std::array<bool, control_names.size()> down{};
  const auto count = [&](const Input& input, bool spent) {
    if (input.first != (is_pad(device) ? device : Device::Keys)) return;
    const std::optional<PadControl> control = bindings_of(device).meaning(layout_of(device), input.second);
    // Running and sprinting carry on through a pause.
    const bool lasts = control < PadControl::Pass || control == PadControl::Sprint;
    if (control && (lasts || !spent)) down.at(static_cast<std::size_t>(*control)) = true;
  };
  for (const auto& [input, hold] : held_) count(input, hold.spent);
  for (const Input& input : tapped_) count(input, false);

  const auto amount = [&](PadControl control) -> double { return down.at(static_cast<std::size_t>(control)) ? 1 : 0; };
  const Vec2 arrows{amount(PadControl::Right) - amount(PadControl::Left),
                    amount(PadControl::Up) - amount(PadControl::Down)};
  Pad pad{.move = unit(arrows, is_pad(device) ? pads_.stick(pad_number(device)) : Vec2{})};
  for (const Button button : all_buttons) {
    if (amount(control_of(button)) > 0) pad.hold(button);
  }
  return pad;
}

void Devices::end_tick() {
  tapped_.clear();
  for (auto& [input, hold] : held_) {
    ++hold.age;
    if (hold.spent || hold.age < repeat_after || (hold.age - repeat_after) % repeat_every != 0) continue;
    Press press = press_of(input);
    press.repeated = true;
    if (is_direction(press.nav)) presses_.push_back(press);
  }
}

bool Devices::holds(const Press& press) const {
  return held_.contains({is_pad(press.device) ? press.device : Device::Keys, press.input});
}

void Devices::spend_buttons() {
  tapped_.clear();
  for (auto& [input, hold] : held_) hold.spent = true;
}

const Bindings& Devices::bindings_of(Device device) const {
  const Bindings* const own = own_ && (is_pad(device) || !shared_) ? own_(device) : nullptr;
  return own ? *own : bindings_;
}

Layout Devices::layout_of(Device device) const {
  if (is_pad(device) && &bindings_of(device) != &bindings_) return Layout::Pad1;
  if (is_pad(device)) return static_cast<Layout>(static_cast<int>(Layout::Pad1) + pad_number(device) % max_seats);
  if (device == Device::LeftKeys) return Layout::LeftKeys;
  return shared_ ? Layout::RightKeys : Layout::Keyboard;
}

std::vector<Device> Devices::pads_plugged_in() const {
  std::vector<Device> devices;
  for (int pad = 0; pad < pads_.count(); ++pad) {
    if (pads_.plugged_in(pad)) devices.push_back(pad_device(pad));
  }
  return devices;
}

}  // namespace toepoke::input
