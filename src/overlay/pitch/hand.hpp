// The mouse on the pitch: a click picks a player, and a drag moves him or the ball.
#pragma once

#include "overlay/inspection.hpp"
#include "overlay/pitch/pitch_painter.hpp"

namespace toepoke::overlay {

class Hand {
 public:
  // A drag shows in the seen at once, and in the game itself when it is let go.
  void work(Inspection& seen, const PitchPainter& painter);
  void draw(PitchPainter& painter, const Inspection& seen) const;

 private:
  struct Thing {
    PlayerIndex player = nobody;  // or else the ball
    Vec2 from_the_mouse;          // m
  };

  static std::optional<Thing> thing_at(Vec2 mouse, const Match& match, const Lens& lens);
  void drag(Inspection& seen, Vec2 to);

  std::optional<Thing> hovered_;
  std::optional<Thing> held_;
  bool dragging_ = false;
};

}  // namespace toepoke::overlay
