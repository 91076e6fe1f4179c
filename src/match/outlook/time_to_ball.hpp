// Time to ball. The ground that a player can reach is a circle: at first it drifts with his momentum, and as he gets
// his legs under him it stops drifting and grows at his speed. His time is when the predicted ball first lies in it.
#pragma once

#include "core/scalar.hpp"
#include "match/bodies/movement.hpp"
#include "match/clips/playback.hpp"
#include "match/match.hpp"

namespace toepoke {

class ReachableGround {
 public:
  ReachableGround(const Match& match, const Player& player, double speed)
      : pos_{player.pos},
        vel_{player.vel},
        speed_{speed},
        reach_{match.tuning(player).outlook.reach},
        blend_time_{(speed + length(player.vel)) / acceleration_of(match, player)},
        busy_{busy_for(match, player)} {}

  [[nodiscard]] Circle after(Tick ticks) const {
    const double seconds = to_seconds(std::max(ticks - busy_, 0));
    if (seconds >= blend_time_) return {settles_at_, reach_ + speed_ * (seconds - drifts_for_)};
    const double drifting = drifting_in(seconds);
    return {pos_ + vel_ * drifting, reach_ + speed_ * (seconds - drifting)};
  }

  // The furthest that the circle's edge can move in a tick.
  [[nodiscard]] double longest_step() const { return at_least(speed_, length(vel_)) * tick_seconds; }
  // Whether, from then on, the circle gains in every direction on a ball that moves this far in a tick.
  [[nodiscard]] bool outpaces(double step, Tick from) const {
    return step < speed_ * tick_seconds && to_seconds(from - busy_) >= blend_time_;
  }

 private:
  // How much of that time, up to the blend's, is spent drifting and not growing.
  [[nodiscard]] double drifting_in(double seconds) const { return seconds - seconds * seconds / (2 * blend_time_); }

  Vec2 pos_;
  Vec2 vel_;
  double speed_;
  double reach_;
  double blend_time_;  // from drifting to growing; shorter for the agile
  Tick busy_;          // before he can do anything
  double drifts_for_ = drifting_in(blend_time_);
  Vec2 settles_at_ = pos_ + vel_ * drifts_for_;
};

// `last_time` is what it was a tick ago. It only speeds the search.
TimeToBall time_to_ball(const Match& match, PlayerIndex index, Tick last_time = 0);
// Without sprinting. Only those who are going for the ball need it, so the outlook does not keep it.
Tick running_time_to_ball(const Match& match, PlayerIndex index);

// Whether the ball is low enough for him there.
bool within_height(const Match& match, const Player& player, Vec3 ball);

}  // namespace toepoke
