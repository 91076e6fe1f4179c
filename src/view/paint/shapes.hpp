// Hard-edged shapes. None paints a pixel twice, so see-through paint stays even.
#pragma once

#include <initializer_list>

#include "view/paint/painter.hpp"

namespace toepoke::view {

// Both ends included.
void draw_line(Painter& painter, Pixel from, Pixel to, Paint paint);

// The inner edge of a box.
void draw_border(Painter& painter, Box box, int thickness, Paint paint);

void draw_ellipse(Painter& painter, Box box, Paint paint);

// The inner edge of an ellipse: `thickness.x` at its sides and `thickness.y` at its top and bottom.
void draw_ring(Painter& painter, Box box, Pixel thickness, Paint paint);

// The pixels whose centres lie within a convex polygon.
void draw_polygon(Painter& painter, std::initializer_list<Vec2> corners, Paint paint);

// A box with an ink border round it, less the corners: the ground of every label and panel.
void draw_plate(Painter& painter, Box box, Paint paint);

// A plate with a light edge painted over its top and a dark one over its bottom.
void draw_raised_plate(Painter& painter, Box box, const Ramp& ramp);

}  // namespace toepoke::view
