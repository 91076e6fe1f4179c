#include "view/paint/shapes.hpp"

#include <limits>

#include "view/paint/colours.hpp"

namespace toepoke::view {
namespace {

// How far in from the sides of its box an ellipse starts, on one row of the box.
int ellipse_inset(Box box, int y) {
  const double half_width = box.width / 2.0;
  const double off_centre = (y + 0.5 - box.top) / box.height * 2 - 1;
  return whole(half_width * (1 - std::sqrt(1 - squared(off_centre))));
}

}  // namespace

void draw_line(Painter& painter, Pixel from, Pixel to, Paint paint) {
  const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
  for (int step = 0; step <= steps; ++step) {
    painter.dot(whole(mix(exact(from), exact(to), ramp(step, 0, steps))), paint);
  }
}

void draw_border(Painter& painter, Box box, int thickness, Paint paint) {
  const Box inside = grown(box, -thickness);
  painter.fill({box.left, box.top, box.width, thickness}, paint);
  painter.fill({box.left, bottom_of(inside), box.width, thickness}, paint);
  painter.fill({box.left, inside.top, thickness, inside.height}, paint);
  painter.fill({right_of(inside), inside.top, thickness, inside.height}, paint);
}

void draw_ellipse(Painter& painter, Box box, Paint paint) { draw_ring(painter, box, {box.width, box.height}, paint); }

void draw_ring(Painter& painter, Box box, Pixel thickness, Paint paint) {
  const Box hole{box.left + thickness.x, box.top + thickness.y, box.width - 2 * thickness.x,
                 box.height - 2 * thickness.y};
  for (int y = box.top; y < bottom_of(box); ++y) {
    const int inset = ellipse_inset(box, y);
    if (y < hole.top || y >= bottom_of(hole)) {
      painter.fill({box.left + inset, y, box.width - 2 * inset, 1}, paint);
      continue;
    }
    const int rim = std::max(thickness.x + ellipse_inset(hole, y) - inset, 1);
    painter.fill({box.left + inset, y, rim, 1}, paint);
    painter.fill({right_of(box) - inset - rim, y, rim, 1}, paint);
  }
}

void draw_polygon(Painter& painter, std::initializer_list<Vec2> corners, Paint paint) {
  const auto [top, bottom] = std::ranges::minmax(corners, {}, &Vec2::y);
  for (int y = whole(top.y); y < whole(bottom.y); ++y) {
    const double middle = y + 0.5;
    int left = std::numeric_limits<int>::max();
    int right = std::numeric_limits<int>::min();
    Vec2 from = *std::prev(corners.end());
    for (const Vec2 to : corners) {
      if ((from.y < middle) != (to.y < middle)) {
        const int crossing = whole(mix(from.x, to.x, (middle - from.y) / (to.y - from.y)));
        left = std::min(left, crossing);
        right = std::max(right, crossing);
      }
      from = to;
    }
    if (left < right) painter.fill({left, y, right - left, 1}, paint);
  }
}

void draw_plate(Painter& painter, Box box, Paint paint) {
  painter.fill({box.left, box.top - 1, box.width, 1}, colours::ink);
  painter.fill({box.left, bottom_of(box), box.width, 1}, colours::ink);
  painter.fill({box.left - 1, box.top, 1, box.height}, colours::ink);
  painter.fill({right_of(box), box.top, 1, box.height}, colours::ink);
  painter.fill(box, paint);
}

void draw_raised_plate(Painter& painter, Box box, const Ramp& ramp) {
  draw_plate(painter, box, ramp.mid);
  painter.fill({box.left, box.top, box.width, 1}, ramp.light);
  painter.fill({box.left, bottom_of(box) - 1, box.width, 1}, ramp.dark);
}

}  // namespace toepoke::view
