// The lines on the pitch, where the rules have them, and the corner flags.
#pragma once

#include "view/stadium/setting.hpp"

namespace toepoke {

void paint_markings(Painter& painter, const Setting& setting);

// The two on one touchline, fluttering: `side` is -1 for the far one and 1 for the near. A walled pitch has none.
void draw_corner_flags(Painter& painter, const StadiumLayout& layout, Pixel origin, int side, double seconds);

}  // namespace toepoke
