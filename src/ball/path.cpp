#include "ball/path.hpp"

#include "ball/flight.hpp"

namespace toepoke {

void BallPath::pin(const Ball& ball) {
  entries_[first_] = ball;
  pinned_ = true;
}

void BallPath::restart(const Ball& ball, const Pitch& pitch, const Surface& surface) {
  pin(ball);
  pinned_ = false;
  longest_steps_[first_] = 0;
  for (Tick ticks = 1; ticks <= horizon; ++ticks) predict(ticks, pitch, surface);
}

void BallPath::advance(const Pitch& pitch, const Surface& surface) {
  if (pinned_) return;
  first_ = slot(1);
  predict(horizon, pitch, surface);
}

void BallPath::predict(Tick ticks, const Pitch& pitch, const Surface& surface) {
  const Ball& before = entries_[slot(ticks - 1)];
  Ball& entry = entries_[slot(ticks)];
  entry = advanced(before, pitch, surface);
  longest_steps_[slot(ticks)] = 0;
  // A ball seldom speeds up, so this seldom goes back more than one entry.
  const double step = distance(before.pos.xy(), entry.pos.xy());
  for (Tick from = ticks - 1; from >= 0 && longest_steps_[slot(from)] < step; --from) longest_steps_[slot(from)] = step;
}

std::optional<Tick> BallPath::ticks_to_goal(const Pitch& pitch, double end) const {
  for (Tick ticks = 0; ticks <= horizon; ++ticks) {
    if (pitch.in_goal(in(ticks).pos, end)) return ticks;
    if (pitch.is_out(in(ticks).pos.xy())) break;
  }
  return std::nullopt;
}

}  // namespace toepoke
