// Pixels in ordinary memory, for what is painted once.
#pragma once

#include <vector>

#include "view/paint/painter.hpp"

namespace toepoke {

class Picture final : public Painter {
 public:
  // It starts clear. Its area need not start at (0, 0), and paint outside the area is dropped.
  explicit Picture(Box area);

  void fill(Box box, Paint paint) override;

  [[nodiscard]] Box area() const { return area_; }
  [[nodiscard]] Paint at(Pixel pixel) const { return pixels_.at(index_of(pixel)); }

  // Red, green, blue and alpha, row by row.
  [[nodiscard]] const std::uint8_t* bytes() const;

 private:
  [[nodiscard]] int index_of(Pixel pixel) const { return (pixel.y - area_.top) * area_.width + pixel.x - area_.left; }

  Box area_;
  std::vector<Paint> pixels_;
};

}  // namespace toepoke
