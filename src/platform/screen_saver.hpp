// Holds off the screen saver and the lock. The desktop does not see gamepads, so it takes a person who
// plays on one for a person who has left.
#pragma once

#include <memory>

#include "platform/display.hpp"

struct DBusConnection;

namespace toepoke::platform {

class ScreenSaver {
 public:
  explicit ScreenSaver(DisplayConnection display);

  // Once a frame, with the time since the last.
  void hold_off(bool held, double seconds);

 private:
  DisplayConnection display_;
  std::shared_ptr<DBusConnection> inhibition_;  // which lasts as long as the connection that asked for it
  bool held_ = false;
  double until_reset_ = 0;  // s
};

}  // namespace toepoke::platform
