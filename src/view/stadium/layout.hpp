// Where the parts of the stadium lie, in pixels right of and below the centre spot. It is symmetrical, so whatever
// belongs to one end is measured and painted for the right-hand one, and mirrored.
#pragma once

#include "ball/pitch.hpp"
#include "view/paint/painter.hpp"

namespace toepoke::view {

// The goals lean away from the pitch by this much for each pixel of height. Upright, their mouths would be edge-on.
constexpr double goal_lean = 0.5;

constexpr int furthest_shake = 3;  // px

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

  bool walled;
  Pixel half;       // from the centre spot to the goal line and the near touchline
  Pixel enclosure;  // and to the walls, which stand on those lines, or to the boards beyond the run-off
  Pixel corner;     // the radii of its rounded corners

  int half_goal;
  int bar;
  int net_depth;
  Box goal_floor;  // under the right-hand goal
  Box bay;         // the gap in the stand that holds it, if the pitch is walled

  bool fits_the_screen;  // goals and all, so that the camera has nowhere to go
  Box usual_view;        // what the camera keeps to, unless it would lose a high ball
  Box bounds;            // what it always keeps to
  Box painted;           // a little more, for when the picture shakes
};

// The y of the top of the far wall.
inline int far_rail(const StadiumLayout& layout) { return -layout.enclosure.y - wall_width; }

// For an `end` of -1, what is painted at the right-hand end lands at the left.
inline Turned at_end(Painter& painter, int end) { return {painter, {0, 0}, {end, 0}, {0, 1}}; }

}  // namespace toepoke::view
