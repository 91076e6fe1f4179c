// Pixels in ordinary memory, for what is painted once.
#pragma once

#include <vector>

#include "view/paint/painter.hpp"

namespace toepoke::view {

class Picture final : public Painter {
 public:
  // It starts clear. Its area need not start at (0, 0), and paint outside the area is dropped.
  explicit Picture(Box area);

  void fill(Box box, Paint paint) override;

  // Gives each pixel the colour that change(pixel, colour) returns.
  template <class Change>
  void recolour(const Change& change) {
    auto paint = pixels_.begin();
    for (int y = area_.top; y < bottom_of(area_); ++y) {
      for (int x = area_.left; x < right_of(area_); ++x, ++paint) paint->colour = change(Pixel{x, y}, paint->colour);
    }
  }

  [[nodiscard]] Box area() const { return area_; }
  [[nodiscard]] Paint at(Pixel pixel) const { return pixels_.at(index_of(pixel)); }

  // A copy of a box that lies within its area.
  [[nodiscard]] Picture part(Box box) const;

  // Red, green, blue and alpha, row by row.
  [[nodiscard]] const std::uint8_t* bytes() const;

 private:
  [[nodiscard]] int index_of(Pixel pixel) const { return (pixel.y - area_.top) * area_.width + pixel.x - area_.left; }

  Box area_;
  std::vector<Paint> pixels_;
};

}  // namespace toepoke::view
