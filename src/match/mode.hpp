// A way to play the game. Modes differ only in this data; no code asks which one it is.
#pragma once

#include <string>

#include "ball/pitch.hpp"

namespace toepoke {

struct Mode {
  std::string id;
  int team_size = 0;
  std::string surface;  // unless another is asked for
  Pitch pitch;
};

}  // namespace toepoke
