// What goes behind and in front of anybody who has won something.
#pragma once

#include "match/side.hpp"
#include "widgets/pen.hpp"

namespace toepoke::widgets {

// Covers the whole screen.
void draw_searchlights(Painter& painter, Tick age);

// On poles: the first with its top left corner there, and the second as far from the right of the screen.
void draw_flags(Painter& painter, const BySide<Flag>& flags, Pixel corner, int scale, Tick age);

// In those two colours, gold and white. At an age of 0 there is none yet.
void draw_confetti(Painter& painter, Colour first, Colour second, Tick age);

}  // namespace toepoke::widgets
