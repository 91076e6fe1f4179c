// Floodlights: pools of light on the pitch, falling away to a blue dark. The players are never dimmed, so their kits
// stay as far apart by night as by day.
#pragma once

#include <vector>

#include "view/paint/picture.hpp"
#include "view/stadium/layout.hpp"

namespace toepoke::view {

class Floodlights {
 public:
  explicit Floodlights(const StadiumLayout& layout);

  // What white looks like there.
  [[nodiscard]] Colour at(Pixel pixel) const;

  void shine_on(Picture& picture) const;

 private:
  Box area_;
  std::vector<double> columns_;  // the light is that of its column times that of its row
  std::vector<double> rows_;
  std::vector<Colour> bands_;
};

// The halo of a lamp.
void paint_glare(Painter& painter, Pixel lamp, int radius, Colour colour);

}  // namespace toepoke::view
