// What goes behind and in front of anybody who has won something.
#pragma once

#include "widgets/pen.hpp"

namespace toepoke::widgets {

// Covers the whole screen.
void draw_searchlights(Painter& painter, Tick age);

// In those two colours, gold and white.
void draw_confetti(Painter& painter, Colour first, Colour second, Tick age);

}  // namespace toepoke::widgets
