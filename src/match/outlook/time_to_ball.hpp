// Time to ball. The ground that a player can reach is a circle: at first it drifts with his momentum, and as he gets
// his legs under him it stops drifting and grows at his speed. His time is when the predicted ball first lies in it.
#pragma once

#include "match/match.hpp"

namespace toepoke {

struct Circle {
  Vec2 centre;
  double radius = 0;
};

class ReachableGround {
 public:
  ReachableGround(const Match& match, const Player& player, double speed);

  [[nodiscard]] Circle after(Tick ticks) const;

  // The furthest that the circle's edge can move in a tick.
  [[nodiscard]] double longest_step() const;

 private:
  Vec2 pos_;
  Vec2 vel_;
  double speed_;
  double reach_;
  double blend_time_;  // from drifting to growing; shorter for the agile
  Tick busy_;          // before he can do anything
};

TimeToBall time_to_ball(const Match& match, PlayerIndex index);

// Whether the ball is low enough for him there.
bool within_height(const Match& match, const Player& player, Vec3 ball);

}  // namespace toepoke
