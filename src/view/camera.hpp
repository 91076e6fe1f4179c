// Decides which part of the stadium is on screen. It aims ahead of the play and eases after its aim, so that a
// dribble's touches and a scramble's rebounds do not shake the picture. Only the ball getting away can hurry it.
// It keeps the ball in view, and then as many of the people's players as it can. A penalty or a free kick near goal is
// framed with the goal. Only at a corner does it leave the ball, since the screen is not tall enough for both the flag
// and the whole box.
#pragma once

#include "match/snapshot.hpp"
#include "view/stadium/layout.hpp"

namespace toepoke::view {

// Where the picture's top left was at the tick before, and is at the last, in pixels from the centre spot.
struct Pan {
  Vec2 from;
  Vec2 to;
};

class Camera {
 public:
  explicit Camera(const Pitch& pitch) : pitch_{pitch}, layout_{pitch} {}

  // One of these for each tick.
  void cut_to(const Snapshot& now);
  void follow(const Snapshot& now);

  [[nodiscard]] Pan pan() const { return {corner_before_, corner_}; }

 private:
  [[nodiscard]] Vec2 wanted_corner(const Snapshot& now) const;

  Pitch pitch_;
  StadiumLayout layout_;
  double attack_ = 0;      // the end that the last carrier was attacking
  double lean_ = 0;        // eases after attack_
  double on_the_box_ = 0;  // from 0 to 1: how far it has left the ball for the box
  Vec2 aim_;               // eases after the wanted corner, and corner_ after it: two stages start and stop gently
  Vec2 corner_;
  Vec2 corner_before_;
};

}  // namespace toepoke::view
