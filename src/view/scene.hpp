// One frame's worth of places: where the players and the ball are on screen, in whole pixels, between two ticks.
#pragma once

#include "match/snapshot.hpp"
#include "view/camera.hpp"

namespace toepoke::view {

struct Scene {
  Pixel origin;  // the centre spot
  PerPlayer<Pixel> feet;
  Pixel official;  // his feet
  Pixel ball;      // its centre
  Pixel ball_shadow;
  double ball_height = 0;  // m

  // For what keeps its place on the ground, and so must move with the ground to the pixel.
  [[nodiscard]] Pixel place(Vec3 point) const;

  void move(Pixel by);
};

// True if `now` does not follow on from `before`, so that nothing may be blended or carried over between them.
bool is_cut(const Snapshot& before, const Snapshot& now);

// The ball's centre, in pixels from the centre spot. Near a goal it leans as the goal does, so that a ball under
// the bar is seen under the bar. Elsewhere it must not, or headers would miss the head.
Vec2 ball_pixels(Vec3 ball, const Pitch& pitch);

// `blend` runs from `before` (0) to `now` (1). The two must have the same players.
Scene stage(const Snapshot& before, const Snapshot& now, double blend, Pan pan, const Pitch& pitch);

}  // namespace toepoke::view
