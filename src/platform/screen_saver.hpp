// Holds off the screen saver and the lock. The desktop does not see gamepads, so it takes a person who
// plays on one for a person who has left.
#pragma once

#include <memory>
#include <utility>

#include "platform/display.hpp"

namespace toepoke::platform {

class ScreenSaver {
 public:
  explicit ScreenSaver(DisplayConnection display) : display_{std::move(display)} {}

  // Once a frame, with the time since the last.
  void hold_off(bool held, double seconds);

 private:
  // Each system has its own.
  static std::shared_ptr<void> inhibit();
  void reset_idle_clock() const;

  DisplayConnection display_;
  std::shared_ptr<void> inhibition_;  // the desktop's promise, for as long as this is kept
  bool held_ = false;
  double until_reset_ = 0;  // s
};

}  // namespace toepoke::platform
