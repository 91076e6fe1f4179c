// The mouse on the pitch: a click picks a player, and a drag moves him or the ball.
#pragma once

#include "overlay/pitch/pitch_painter.hpp"
#include "overlay/study.hpp"

namespace toepoke {

class Hand {
 public:
  // A drag shows in the study at once, and in the game itself when it is let go.
  void work(Study& study, const PitchPainter& painter);
  void draw(PitchPainter& painter, const Study& study) const;

 private:
  struct Thing {
    PlayerIndex player = nobody;  // or else the ball
    Vec2 from_the_mouse;          // m
  };

  static std::optional<Thing> thing_at(Vec2 mouse, const Match& match, const Lens& lens);
  void drag(Study& study, Vec2 to);

  std::optional<Thing> hovered_;
  std::optional<Thing> held_;
  bool dragging_ = false;
};

}  // namespace toepoke
