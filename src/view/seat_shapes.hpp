// Each seat has a shape as well as a colour and a number: a circle, a square, a diamond and a triangle. People who see
// colours differently can still tell whose player is whose.
#pragma once

#include "view/paint/font.hpp"

namespace toepoke::view {

void draw_seat_shape(Painter& painter, int seat, Box box, Paint paint);

// Its inner edge only.
void draw_seat_ring(Painter& painter, int seat, Box box, Pixel thickness, Paint paint);

// The shape with the number on it, about 15 pixels each way.
void draw_seat_badge(Painter& painter, const Font& font, int seat, Pixel centre);

}  // namespace toepoke::view
