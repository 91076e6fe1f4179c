#include "ball/path.hpp"

#include <span>

#include "ball/flight.hpp"

namespace toepoke {

void BallPath::pin(const Ball& ball) {
  entries_[0] = {ball};
  first_ = last_ = 0;
}

void BallPath::restart(const Ball& ball, const Pitch& pitch, const Surface& surface) {
  pin(ball);
  last_ = horizon;
  for (Tick ticks = 1; ticks <= horizon; ++ticks) predict(ticks, pitch, surface);
}

void BallPath::advance(const Pitch& pitch, const Surface& surface) {
  if (pinned()) return;
  if (++first_ + horizon == std::ssize(entries_)) {
    std::copy(entries_.begin() + first_, entries_.end(), entries_.begin());
    first_ = 0;
  }
  predict(horizon, pitch, surface);
}

void BallPath::predict(Tick ticks, const Pitch& pitch, const Surface& surface) {
  const std::span<Entry> path = std::span{entries_}.subspan(first_);
  const Ball& before = path[ticks - 1].ball;
  path[ticks] = {advanced(before, pitch, surface)};

  // A ball seldom speeds up, so this seldom goes back more than one entry.
  const double step = distance(before.pos.xy(), path[ticks].ball.pos.xy());
  for (Tick from = ticks - 1; from >= 0 && path[from].longest_step < step; --from) path[from].longest_step = step;
}

std::optional<Tick> BallPath::ticks_to_goal(const Pitch& pitch, double end) const {
  for (Tick ticks = 0; ticks <= horizon; ++ticks) {
    if (pitch.in_goal(in(ticks).pos, end)) return ticks;
    if (pitch.is_out(in(ticks).pos.xy())) break;
  }
  return std::nullopt;
}

}  // namespace toepoke
