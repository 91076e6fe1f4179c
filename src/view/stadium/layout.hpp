// Where the parts of the stadium lie, in pixels right of and below the centre spot. It is symmetrical, so whatever
// belongs to one end is measured and painted for the right-hand one, and mirrored.
#pragma once

#include "ball/pitch.hpp"
#include "view/paint/painter.hpp"

namespace toepoke {

// The goals lean away from the pitch by this much for each pixel of height. Upright, their mouths would be edge-on.
constexpr double goal_lean = 1.0 / 3;

constexpr int board_height = 13;
constexpr int rail_width = 2;
constexpr int wall_width = board_height + rail_width;

// A pixel's place against the foot of the wall.
struct FromWall {
  double beyond = 0;  // negative on the pitch
  Vec2 outwards;      // a unit vector, in screen axes
};

struct StadiumLayout {
  explicit StadiumLayout(const Pitch& pitch);

  [[nodiscard]] FromWall from_wall(Pixel pixel) const;

  Pixel half;    // from the centre spot to the far end and the near side
  Pixel corner;  // the radii of the rounded corners

  int half_goal;
  int bar;
  int net_depth;
  Box bay;  // the gap in the stand that holds the right-hand goal

  Box usual_view;  // what the camera keeps to, unless it would lose a high ball
  Box bounds;      // all that is painted
};

// For an `end` of -1, what is painted at the right-hand end lands at the left.
inline Turned at_end(Painter& painter, int end) { return {painter, {0, 0}, {end, 0}, {0, 1}}; }

}  // namespace toepoke
