// The rules that turn a small rendering into pixel art: a clean silhouette, three shades, and edges between parts.
#pragma once

#include "bake/sprites/grid.hpp"
#include "bake/sprites/raster.hpp"
#include "view/figure_pixel.hpp"

namespace toepoke::bake {

using Picture = Grid<view::FigurePixel>;

// Without the single pixels that stick out of the silhouette, unless they are hair that is meant to.
Grid<Surface> shaved(const Grid<Surface>& surfaces, bool spiky_hair);

// Shaded and outlined. The outline needs a blank margin of one pixel.
Picture shaded(const Grid<Surface>& surfaces);

}  // namespace toepoke::bake
