// From points on the screen to its pixels, and back.
#pragma once

#include <array>
#include <cmath>

#include "assets/grid.hpp"
#include "core/vec.hpp"

namespace toepoke::bake {

using assets::Area;
using assets::area_of;
using assets::Grid;

// The pixel in which a point falls, and the corner of the grid that is nearest to it.
inline assets::Pixels pixel_at(Vec2 point) {
  return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
}
inline assets::Pixels nearest_corner(Vec2 point) { return pixel_at(point + Vec2{0.5, 0.5}); }

constexpr Vec2 corner_of(assets::Pixels pixel) { return {static_cast<double>(pixel.x), static_cast<double>(pixel.y)}; }
constexpr Vec2 middle_of(assets::Pixels pixel) { return corner_of(pixel) + Vec2{0.5, 0.5}; }

constexpr std::array<assets::Pixels, 4> neighbours_of(assets::Pixels at) {
  return {{{at.x, at.y - 1}, {at.x, at.y + 1}, {at.x - 1, at.y}, {at.x + 1, at.y}}};
}

}  // namespace toepoke::bake
