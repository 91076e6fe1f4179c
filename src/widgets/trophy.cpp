#include "widgets/trophy.hpp"

namespace toepoke::widgets {

Box Trophy::area_at(Pixel foot, int zoom) const {
  return {foot - Pixel{stamp_.size.x * zoom / 2, stamp_.size.y * zoom}, stamp_.size * zoom};
}

void Trophy::draw(Pen& pen, Pixel foot, int zoom) const {
  const Box area = area_at(foot, zoom);
  view::Turned large = view::enlarged(pen.painter(), {area.left, area.top}, zoom);
  view::draw_cup(large, stamp_, {0, 0});
}

void Trophy::glint(Pen& pen, Pixel foot, int zoom, Tick age) const {
  Random glints{static_cast<std::uint64_t>(age / 14)};
  Box bowl = area_at(foot, zoom);
  bowl.height /= 2;
  pen.icon(Icon::Star, view::somewhere_in(bowl, glints), menu::white);
}

}  // namespace toepoke::widgets
