// The right-hand goal, in two parts, so that a keeper or the ball can be inside it.
#pragma once

#include "view/stadium/layout.hpp"

namespace toepoke {

// Its shadow, the far post and the far side of the net.
void paint_goal_back(Painter& painter, const StadiumLayout& layout);

// The bar, the near post and the rest of the net, and the area that they need.
void paint_goal_front(Painter& painter, const StadiumLayout& layout);
Box goal_front_area(const StadiumLayout& layout);

}  // namespace toepoke
