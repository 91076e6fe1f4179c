// The rules that turn a small rendering into pixel art: a clean silhouette, three shades, and edges between parts.
#pragma once

#include "bake/sprites/grid.hpp"
#include "bake/sprites/raster.hpp"
#include "view/figure_pixel.hpp"

namespace toepoke::bake {

using Picture = Grid<view::FigurePixel>;

// How many pixels behind a neighbouring part a pixel must be to go dark, and to be inked.
constexpr double shadow_gap = 1.4;
constexpr double ink_gap = 3.2;

// Without the single pixels that stick out of the silhouette, unless they are hair that is meant to.
Grid<Surface> shaved(const Grid<Surface>& surfaces, bool spiky_hair);

// Shaded and outlined. The outline needs a blank margin of one pixel.
Picture shaded(const Grid<Surface>& surfaces);

}  // namespace toepoke::bake
