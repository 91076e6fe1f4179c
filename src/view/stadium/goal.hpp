// The right-hand goal, in two parts, so that a keeper or the ball can be inside it.
#pragma once

#include "match/events.hpp"
#include "view/stadium/layout.hpp"

namespace toepoke::view {

// Its shadow, the far post and the far side of the net.
void paint_goal_back(Painter& painter, const StadiumLayout& layout);

// The bar, the near post and the rest of the net, and the area that they need.
void paint_goal_front(Painter& painter, const StadiumLayout& layout);
Box goal_front_area(const StadiumLayout& layout);

// The x beyond which there is only net.
int frame_reach(const StadiumLayout& layout);

struct Bulge {
  int end = 1;
  int row = 0;       // px below the centre spot, where the ball struck
  double depth = 0;  // px

  [[nodiscard]] int stretch_at(int y) const;
};

Bulge bulge_after(const Rebound& hit, double seconds);

}  // namespace toepoke::view
