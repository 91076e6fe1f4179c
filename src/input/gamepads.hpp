// Gamepads as pads, through SDL's controller layer, which knows where each model's buttons are.
#pragma once

#include <vector>

#include "control/pad.hpp"

namespace toepoke {

class Gamepads {
 public:
  Gamepads();
  Gamepads(const Gamepads&) = delete;
  Gamepads& operator=(const Gamepads&) = delete;
  ~Gamepads();

  // Notices plugging and unplugging. True if Start was pressed on any.
  bool poll();

  // In the order in which they were plugged in.
  [[nodiscard]] std::vector<Pad> pads() const;

 private:
  std::vector<int> plugged_in_;  // SDL's instance ids
};

}  // namespace toepoke
