#include "ball/path.hpp"

#include "ball/flight.hpp"

namespace toepoke {

void BallPath::pin(const Ball& ball) {
  entries_[first_] = ball;
  pinned_ = true;
  longest_step_ = 0;
}

void BallPath::restart(const Ball& ball, const Pitch& pitch, const Surface& surface) {
  pin(ball);
  pinned_ = false;
  for (Tick ticks = 1; ticks <= horizon; ++ticks) predict(ticks, pitch, surface);
}

void BallPath::advance(const Pitch& pitch, const Surface& surface) {
  if (pinned_) return;
  first_ = (first_ + 1) % entries_.size();
  predict(horizon, pitch, surface);
}

void BallPath::predict(Tick ticks, const Pitch& pitch, const Surface& surface) {
  const Ball& before = in(ticks - 1);
  Ball& entry = entries_[(first_ + ticks) % entries_.size()];
  entry = advanced(before, pitch, surface);
  if (!within(before.pos.xy(), entry.pos.xy(), longest_step_)) longest_step_ = distance(before.pos, entry.pos);
}

std::optional<Tick> BallPath::ticks_to_goal(const Pitch& pitch, double end) const {
  for (Tick ticks = 0; ticks <= horizon; ++ticks) {
    if (pitch.in_goal(in(ticks).pos, end)) return ticks;
    if (pitch.is_out(in(ticks).pos.xy())) break;
  }
  return std::nullopt;
}

}  // namespace toepoke
