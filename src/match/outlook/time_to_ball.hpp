// Time to ball. The ground that a player can reach is a circle: at first it drifts with his momentum, and as he gets
// his legs under him it stops drifting and grows at his speed. His time is when the predicted ball first lies in it.
#pragma once

#include "match/match.hpp"

namespace toepoke {

class ReachableGround {
 public:
  ReachableGround(const Match& match, const Player& player, double speed);

  [[nodiscard]] Circle after(Tick ticks) const {
    const double seconds = to_seconds(std::max(ticks - busy_, 0));
    const double blending = std::min(seconds, blend_time_);
    const double drifting = blending - blending * blending / (2 * blend_time_);
    return {pos_ + vel_ * drifting, reach_ + speed_ * (seconds - drifting)};
  }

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
// Without sprinting. Only those who are going for the ball need it, so the outlook does not keep it.
Tick running_time_to_ball(const Match& match, PlayerIndex index);

// Whether the ball is low enough for him there.
bool within_height(const Match& match, const Player& player, Vec3 ball);

}  // namespace toepoke
