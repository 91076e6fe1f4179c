// Rectangles of pixels that lie anywhere on the plane, so that every stage of drawing can count from the feet.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace toepoke::assets {

// Pixels to the right and down.
struct Pixels {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Pixels, Pixels) = default;
  friend constexpr Pixels operator+(Pixels a, Pixels b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Pixels operator-(Pixels a, Pixels b) { return {a.x - b.x, a.y - b.y}; }
};

struct Area {
  Pixels begin;
  Pixels end;  // one past the last column and row

  [[nodiscard]] constexpr Pixels size() const { return end - begin; }
  [[nodiscard]] constexpr bool empty() const { return end.x <= begin.x || end.y <= begin.y; }
  [[nodiscard]] constexpr bool holds(Pixels at) const {
    return at.x >= begin.x && at.x < end.x && at.y >= begin.y && at.y < end.y;
  }
  [[nodiscard]] constexpr Area moved_by(Pixels step) const { return {begin + step, end + step}; }
  [[nodiscard]] constexpr Area grown_by(int margin) const {
    return {begin - Pixels{margin, margin}, end + Pixels{margin, margin}};
  }
  [[nodiscard]] constexpr Area joined_with(const Area& other) const {
    if (empty() || other.empty()) return empty() ? other : *this;
    return {{std::min(begin.x, other.begin.x), std::min(begin.y, other.begin.y)},
            {std::max(end.x, other.end.x), std::max(end.y, other.end.y)}};
  }

  template <class Visit>
  void for_each(const Visit& visit) const {
    for (int y = begin.y; y < end.y; ++y) {
      for (int x = begin.x; x < end.x; ++x) visit(Pixels{x, y});
    }
  }
};

constexpr Area area_of(Pixels pixel) { return {pixel, pixel + Pixels{1, 1}}; }

template <class Cell>
class Grid {
 public:
  explicit Grid(const Area& area) : area_{area}, cells_(static_cast<std::size_t>(area.size().x) * area.size().y) {}

  [[nodiscard]] const Area& area() const { return area_; }
  [[nodiscard]] std::span<const Cell> rows() const { return cells_; }
  [[nodiscard]] std::span<Cell> rows() { return cells_; }

  // Only within the area.
  Cell& operator[](Pixels at) { return cells_[index_of(at)]; }
  const Cell& operator[](Pixels at) const { return cells_[index_of(at)]; }

  // Anywhere: the rest of the plane is blank.
  [[nodiscard]] Cell get(Pixels at) const { return area_.holds(at) ? (*this)[at] : Cell{}; }

 private:
  [[nodiscard]] std::size_t index_of(Pixels at) const {
    return static_cast<std::size_t>(at.y - area_.begin.y) * area_.size().x + (at.x - area_.begin.x);
  }

  Area area_;
  std::vector<Cell> cells_;
};

}  // namespace toepoke::assets
