// How a team and its players look. The simulation carries this and never reads it.
#pragma once

#include <cstdint>
#include <string>

namespace toepoke {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  friend constexpr bool operator==(Colour, Colour) = default;
};

// The three shades in which one material is drawn.
struct Ramp {
  Colour dark;
  Colour mid;
  Colour light;
};

enum class Pattern : std::uint8_t { Plain, Stripes, Hoops };

struct Kit {
  Pattern pattern = Pattern::Plain;
  Ramp shirt;
  Ramp second;  // the stripes or hoops
  Ramp sleeves;
  Ramp trim;  // the collar, and a keeper's gloves
  Ramp shorts;
  Ramp socks;
};

struct Look {
  std::string hairstyle;  // one of the sheet's
  Ramp hair;
  Ramp skin;
  Ramp boots;
};

}  // namespace toepoke
