// Each person's marker has a shape as well as a colour, so that people who see colours differently can still tell whose
// player is whose.
#pragma once

#include <string_view>

#include "match/identity.hpp"
#include "view/paint/font.hpp"
#include "view/paint/painter.hpp"

namespace toepoke::view {

// As in "Yellow star".
std::string_view name_of_marker(int marker);

// The box may be up to 32 pixels each way.
void draw_marker_shape(Painter& painter, int marker, Box box, Paint paint);

// Its inner edge only.
void draw_marker_ring(Painter& painter, int marker, Box box, Pixel thickness, Paint paint);

// The shape with his initial on it, or a guest's number. It is 17 pixels wide and 15 high.
void draw_badge(Painter& painter, const Font& font, const Identity& who, Pixel centre);

}  // namespace toepoke::view
