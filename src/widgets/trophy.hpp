// The cup as menus show it: at any size, and gleaming. Making one throws FileError.
#pragma once

#include "view/cup.hpp"
#include "widgets/pen.hpp"

namespace toepoke::widgets {

class Trophy {
 public:
  // `foot` is the middle of its bottom edge.
  void draw(Pen& pen, Pixel foot, int zoom) const;

  // A star somewhere on it, which moves as it ages.
  void glint(Pen& pen, Pixel foot, int zoom, Tick age) const;

 private:
  [[nodiscard]] Box area_at(Pixel foot, int zoom) const;

  view::Stamp stamp_ = view::load_cup();
};

}  // namespace toepoke::widgets
