// How a surface looks, and the weather that goes with it: sprites/conditions.yaml.
#pragma once

#include <array>
#include <string_view>

#include "match/mode.hpp"
#include "match/strip.hpp"

namespace toepoke::files {
class Yaml;
}

namespace toepoke::view {

// From dark to light. The middle two are the mown stripes.
using Shades = std::array<Colour, 4>;

struct Conditions {
  Shades grass;
  Shades court;
  Ramp worn;  // from slight wear to bare
  Ramp water;
  Colour lines;
  Colour dust;
  Colour dust_shade;
  Colour skid_marks;
  double patches = 0;  // for each 1,000 square metres
  double puddles = 0;
  double rain = 0;  // from 0 to 1
  double snow = 0;

  [[nodiscard]] const Shades& floor_of(Venue venue) const { return venue == Venue::Street ? court : grass; }
};

// A surface that the file does not list looks like its first. These throw FileError.
Conditions read_conditions(const files::Yaml& file, std::string_view surface_id);
Conditions load_conditions(std::string_view surface_id);

}  // namespace toepoke::view
