// The game's sounds, and an order to play one.
#pragma once

#include <cstdint>

#include "content/names.hpp"

namespace toepoke {

enum class Sound : std::uint8_t {
  Dribble,
  Pass,
  Shot,
  Thud,
  Gloves,
  Bounce,
  Wall,
  Post,
  Net,
  Slide,
  KickOff,
  Goal,
  HalfTime,
  FullTime,
};

// Their recipes and files go by these names.
inline constexpr auto sound_names = words("dribble", "pass", "shot", "thud", "gloves", "bounce", "wall", "post", "net",
                                          "slide", "kick_off", "goal", "half_time", "full_time");

struct Cue {
  Sound sound = Sound::Dribble;
  double volume = 1;  // 1 is as baked, and the loudest
  double pitch = 1;   // 2 is an octave up
  double pan = 0;     // from -1, all left, to 1
};

}  // namespace toepoke
