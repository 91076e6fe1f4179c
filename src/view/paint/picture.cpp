#include "view/paint/picture.hpp"

#include <algorithm>
#include <span>

namespace toepoke::view {
namespace {

Paint over(Paint top, Paint under) {
  if (under.alpha == 0) return top;
  if (under.alpha == Paint::opaque) {  // as nearly all scenery is, and whole numbers are several times as quick
    const auto blend = [&](int below, int above) {
      return static_cast<std::uint8_t>((below * (Paint::opaque - top.alpha) + above * top.alpha) / Paint::opaque);
    };
    return Colour{blend(under.colour.red, top.colour.red), blend(under.colour.green, top.colour.green),
                  blend(under.colour.blue, top.colour.blue)};
  }
  const int alpha = top.alpha + under.alpha * (Paint::opaque - top.alpha) / Paint::opaque;
  return {mix(under.colour, top.colour, static_cast<double>(top.alpha) / alpha), alpha};
}

}  // namespace

Picture::Picture(Box area) : area_{area}, pixels_(static_cast<std::size_t>(area.width) * area.height, Paint{{}, 0}) {}

void Picture::fill(Box box, Paint paint) {
  const int left = std::max(box.left, area_.left);
  const int right = std::min(right_of(box), right_of(area_));
  const int bottom = std::min(bottom_of(box), bottom_of(area_));
  if (left >= right) return;
  for (int y = std::max(box.top, area_.top); y < bottom; ++y) {
    const std::span row{&pixels_[index_of({left, y})], static_cast<std::size_t>(right - left)};
    if (paint.alpha == Paint::opaque) {
      std::ranges::fill(row, paint);
    } else {
      for (Paint& pixel : row) pixel = over(paint, pixel);
    }
  }
}

Picture Picture::part(Box box) const {
  Picture copy{box};
  for (int y = box.top; y < bottom_of(box); ++y) {
    std::copy_n(&pixels_[index_of({box.left, y})], box.width, &copy.pixels_[copy.index_of({box.left, y})]);
  }
  return copy;
}

const std::uint8_t* Picture::bytes() const {
  static_assert(sizeof(Paint) == 4);
  return reinterpret_cast<const std::uint8_t*>(pixels_.data());
}

}  // namespace toepoke::view
