// The mouse on the pitch: a click picks a player, and a drag moves him or the ball. With the right button, a click
// stops it and a drag aims it.
#pragma once

#include "overlay/inspection.hpp"
#include "overlay/pitch/pitch_painter.hpp"

namespace toepoke::overlay {

class Hand {
 public:
  // A drag shows in the inspection's copy at once, and in the game itself when it is let go.
  void work(Inspection& seen, const PitchPainter& painter);
  void draw(PitchPainter& painter, const Inspection& seen) const;

 private:
  struct Thing {
    PlayerIndex player = nobody;  // or else the ball
    Vec2 from_the_mouse;          // m
  };

  static std::optional<Thing> thing_at(Vec2 mouse, const Match& match, const Lens& lens);
  void drag(Inspection& seen, Vec2 mouse);

  std::optional<Thing> hovered_;
  std::optional<Thing> held_;
  ImGuiMouseButton button_ = ImGuiMouseButton_Left;
  bool dragging_ = false;
};

}  // namespace toepoke::overlay
