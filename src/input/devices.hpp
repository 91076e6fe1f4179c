// Keyboards and gamepads as one kind of thing. Each gives presses for the menus and a `Pad` for the match.
//
// It is built from events, because polling misses taps and sees keys that are typed into other windows.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "control/bindings.hpp"
#include "control/pad.hpp"
#include "core/time.hpp"
#include "input/gamepads.hpp"
#include "input/nav.hpp"

namespace toepoke::input {

// While two share the keyboard, `Keys` is its right half. Gamepads count on from `FirstPad`.
enum class Device : std::uint8_t { Keys, LeftKeys, FirstPad };

constexpr bool is_pad(Device device) { return device >= Device::FirstPad; }
constexpr Device pad_device(int number) { return static_cast<Device>(static_cast<int>(Device::FirstPad) + number); }
constexpr int pad_number(Device device) { return static_cast<int>(device) - static_cast<int>(Device::FirstPad); }

struct Press {
  Device device = Device::Keys;
  std::string input;
  Nav nav = Nav::None;
  bool repeated = false;  // by a direction being held

  // In a menu these two are also Back and Confirm.
  [[nodiscard]] bool pauses() const { return input == "Esc" || input == "start"; }
};

class Devices {
 public:
  // The bindings of whoever has that device, or null if he has none of his own.
  using OwnBindings = std::function<const Bindings*(Device)>;

  explicit Devices(const Bindings& bindings, OwnBindings own = {}) : bindings_{bindings}, own_{std::move(own)} {}

  // A key of key_names.hpp went down or up.
  void key(const std::string& name, bool down);
  void release_keys();

  // Once a frame: reads the gamepads, and gives every press since the last call, in order.
  std::vector<Press> poll();
  [[nodiscard]] const std::vector<StrangerPress>& stranger_presses() const { return stranger_presses_; }

  // For this tick. A button that went down and up since the last one still shows, once.
  [[nodiscard]] Pad pad(Device device) const;
  void end_tick();

  // Its key or button is still down.
  [[nodiscard]] bool holds(const Press& press) const;

  // A button that has just worked a menu must not also kick the ball. It counts again from its next press.
  void spend_buttons();

  void share_keyboard(bool shared) { shared_ = shared; }
  [[nodiscard]] bool keyboard_is_shared() const { return shared_; }

  // A person's own go with him to any pad, and to a keyboard that he need not share.
  [[nodiscard]] const Bindings& bindings_of(Device device) const;
  [[nodiscard]] Layout layout_of(Device device) const;
  [[nodiscard]] bool plugged_in(Device device) const { return !is_pad(device) || pads_.plugged_in(pad_number(device)); }
  [[nodiscard]] std::vector<Device> pads_plugged_in() const;

  Gamepads& gamepads() { return pads_; }
  [[nodiscard]] const Gamepads& gamepads() const { return pads_; }

 private:
  using Input = std::pair<Device, std::string>;  // all keys count as `Keys` here

  struct Hold {
    Tick age = 0;
    bool spent = false;
  };

  void change(const Input& input, bool down);
  [[nodiscard]] Press press_of(const Input& input) const;

  const Bindings& bindings_;
  OwnBindings own_;
  Gamepads pads_;
  bool shared_ = false;
  std::map<Input, Hold> held_;
  std::set<Input> tapped_;
  std::vector<Press> presses_;
  std::vector<StrangerPress> stranger_presses_;
};

}  // namespace toepoke::input
