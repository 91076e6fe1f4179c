// The bowl that a draw is made from, and its balls.
#pragma once

#include "widgets/pen.hpp"

namespace toepoke::widgets {

// On its stand, with up to 32 balls that jump about as it ages.
void draw_glass_bowl(Painter& painter, Pixel centre, int balls, Tick age);

// Its number picks its colour.
void draw_lottery_ball(Painter& painter, Pixel centre, int number);

}  // namespace toepoke::widgets
