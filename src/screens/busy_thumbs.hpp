// People go on pressing buttons for a moment after play has stopped, and must not work whatever comes next by accident.
// A device that was playing is not heard again until its buttons have been left alone for a second.
#pragma once

#include <map>

#include "screens/vocabulary.hpp"

namespace toepoke::screens {

class BusyThumbs {
 public:
  void note_play(Device device, Tick now) { busy_until_[device] = now + rest; }

  // A stick may stay pushed for as long as it likes, and nobody plays with Enter, Esc or Start.
  void note_press(const Press& press, Tick now) {
    const bool plays = !is_direction(press.nav) && !press.pauses() && press.input != "Enter";
    if (plays && is_busy(press.device, now)) note_play(press.device, now);
  }

  // Whoever pauses means to use the menu.
  void calm(Device device) { busy_until_.erase(device); }

  [[nodiscard]] bool is_busy(Device device, Tick now) const {
    const auto found = busy_until_.find(device);
    return found != busy_until_.end() && now < found->second;
  }

 private:
  static constexpr Tick rest = ticks_per_second;

  std::map<Device, Tick> busy_until_;
};

}  // namespace toepoke::screens
