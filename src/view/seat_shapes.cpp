#include "view/seat_shapes.hpp"

namespace toepoke::view {
namespace {

enum class Shape : std::uint8_t { Circle, Square, Diamond, Triangle };

Shape shape_of(int seat) { return static_cast<Shape>(seat % 4); }

// What one row of the box holds of the shape.
Box row_of(Shape shape, Box box, int y) {
  const double down = (y + 0.5 - box.top) / box.height;
  double share = 1;
  if (shape == Shape::Circle) share = std::sqrt(1 - squared(2 * down - 1));
  if (shape == Shape::Diamond) share = 1 - std::abs(2 * down - 1);
  if (shape == Shape::Triangle) share = at_most(1.25 * (1 - down), 1);
  const int inset = std::min(whole(box.width * (1 - share) / 2), (box.width - 1) / 2);
  return {box.left + inset, y, box.width - 2 * inset, 1};
}

// Pointed shapes need a larger box to look the same size.
Box evened(Shape shape, Box box) {
  const int by = std::array{0, -1, 2, 1}.at(static_cast<std::size_t>(shape)) * box.width / 12;
  box = grown(box, by);
  if (shape == Shape::Triangle) box.top += 2 * by;
  return box;
}

}  // namespace

void draw_seat_shape(Painter& painter, int seat, Box box, Paint paint) {
  draw_seat_ring(painter, seat, box, {box.width, box.height}, paint);
}

void draw_seat_ring(Painter& painter, int seat, Box box, Pixel thickness, Paint paint) {
  const Shape shape = shape_of(seat);
  box = evened(shape, box);
  for (int y = box.top; y < bottom_of(box); ++y) {
    const Box row = row_of(shape, box, y);
    const bool solid = y < box.top + thickness.y || y >= bottom_of(box) - thickness.y;
    // The rim reaches in as far as the rows above and below do, so that a slope has no gaps.
    const auto step_to = [&](int other) { return row_of(shape, box, other).left - row.left; };
    const int rim =
        solid ? row.width : std::max({thickness.x, step_to(y - thickness.y) + 1, step_to(y + thickness.y) + 1});
    if (2 * rim >= row.width) {
      painter.fill(row, paint);
    } else {
      painter.fill({row.left, y, rim, 1}, paint);
      painter.fill({right_of(row) - rim, y, rim, 1}, paint);
    }
  }
}

void draw_seat_badge(Painter& painter, const Font& font, int seat, Pixel centre) {
  const Ramp colour = colours::of_seat(seat);
  const Box box = centred(centre, {14, 13});
  const std::string number = std::to_string(seat + 1);
  outlined(painter, colours::ink, [&](Painter& on) { draw_seat_shape(on, seat, box, colour.mid); });
  draw_seat_ring(painter, seat, box, {1, 1}, colour.light);
  font.draw(painter, number, centre - Pixel{0, 2}, {.colour = colour.dark, .align = Align::Centre});
  font.draw(painter, number, centre - Pixel{0, 3}, {.align = Align::Centre});
}

}  // namespace toepoke::view
