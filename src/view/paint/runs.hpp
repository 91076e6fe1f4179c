// Paints a pattern that is worked out pixel by pixel, with one stroke for each run of like pixels.
#pragma once

#include <span>

#include "view/paint/painter.hpp"

namespace toepoke::view {

constexpr int unpainted = -1;

// `choose` gives each pixel its place among the paints, or `unpainted`.
template <std::invocable<Pixel> Choose>
void paint_in_runs(Painter& painter, Box area, std::span<const Paint> paints, const Choose& choose) {
  for (int y = area.top; y < bottom_of(area); ++y) {
    int start = area.left;
    int run = unpainted;
    for (int x = area.left; x <= right_of(area); ++x) {
      const int choice = x < right_of(area) ? choose(Pixel{x, y}) : unpainted;
      if (choice == run) continue;
      if (run != unpainted) painter.fill({start, y, x - start, 1}, paints[run]);
      start = x;
      run = choice;
    }
  }
}

}  // namespace toepoke::view
