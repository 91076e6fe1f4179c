// Rectangles of pixels that lie anywhere on the plane, so that every stage of drawing can count from the feet.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

#include "assets/sprite_layout_file.hpp"

namespace toepoke::bake {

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

struct Area {
  assets::Pixels begin;
  assets::Pixels end;  // one past the last column and row

  [[nodiscard]] constexpr assets::Pixels size() const { return end - begin; }
  [[nodiscard]] constexpr bool empty() const { return end.x <= begin.x || end.y <= begin.y; }
  [[nodiscard]] constexpr bool holds(assets::Pixels at) const {
    return at.x >= begin.x && at.x < end.x && at.y >= begin.y && at.y < end.y;
  }
  [[nodiscard]] constexpr Area grown_by(int margin) const {
    return {begin - assets::Pixels{margin, margin}, end + assets::Pixels{margin, margin}};
  }
  [[nodiscard]] constexpr Area joined_with(const Area& other) const {
    if (empty() || other.empty()) return empty() ? other : *this;
    return {{std::min(begin.x, other.begin.x), std::min(begin.y, other.begin.y)},
            {std::max(end.x, other.end.x), std::max(end.y, other.end.y)}};
  }

  template <class Visit>
  void for_each(const Visit& visit) const {
    for (int y = begin.y; y < end.y; ++y) {
      for (int x = begin.x; x < end.x; ++x) visit(assets::Pixels{x, y});
    }
  }
};

constexpr Area area_of(assets::Pixels pixel) { return {pixel, pixel + assets::Pixels{1, 1}}; }

template <class Cell>
class Grid {
 public:
  explicit Grid(const Area& area) : area_{area}, cells_(static_cast<std::size_t>(area.size().x) * area.size().y) {}

  [[nodiscard]] const Area& area() const { return area_; }
  [[nodiscard]] std::span<const Cell> rows() const { return cells_; }

  // Only within the area.
  Cell& operator[](assets::Pixels at) { return cells_[index_of(at)]; }
  const Cell& operator[](assets::Pixels at) const { return cells_[index_of(at)]; }

  // Anywhere: the rest of the plane is blank.
  [[nodiscard]] Cell get(assets::Pixels at) const { return area_.holds(at) ? (*this)[at] : Cell{}; }

 private:
  [[nodiscard]] std::size_t index_of(assets::Pixels at) const {
    return static_cast<std::size_t>(at.y - area_.begin.y) * area_.size().x + (at.x - area_.begin.x);
  }

  Area area_;
  std::vector<Cell> cells_;
};

}  // namespace toepoke::bake
