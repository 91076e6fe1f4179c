// The predicted-ball buffer: the ball now, and at every tick of the next three seconds.
//
// There is no other ball. The next entry *is* the next state, so a prediction is wrong only if someone plays the ball.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "ball/ball.hpp"
#include "ball/pitch.hpp"
#include "ball/surface.hpp"
#include "core/time.hpp"

namespace toepoke {

class BallPath {
 public:
  static constexpr Tick horizon = 3 * ticks_per_second;

  // The ball has been played: everything that was predicted is void.
  void restart(const Ball& ball, const Pitch& pitch, const Surface& surface);

  // A ball that is held or placed is predicted to stay put.
  void pin(const Ball& ball);

  // One tick on, which costs one new entry.
  void advance(const Pitch& pitch, const Surface& surface);

  [[nodiscard]] const Ball& now() const { return entries_[first_]; }

  [[nodiscard]] bool pinned() const { return pinned_; }

  // Beyond the horizon, the last entry.
  [[nodiscard]] const Ball& in(Tick ticks) const {
    return pinned_ ? now() : entries_[slot(std::clamp(ticks, 0, horizon))];
  }

  // From that entry on, none is further than this along the ground from the next, so a search can skip ahead.
  [[nodiscard]] double longest_step(Tick from = 0) const { return pinned_ ? 0 : longest_steps_[slot(from)]; }

  [[nodiscard]] std::optional<Tick> ticks_to_goal(const Pitch& pitch, double end) const;

 private:
  void predict(Tick ticks, const Pitch& pitch, const Surface& surface);

  [[nodiscard]] std::size_t slot(Tick ticks) const {
    const std::size_t place = first_ + ticks;
    return place > horizon ? place - entries_.size() : place;
  }

  std::array<Ball, horizon + 1> entries_{};  // a ring
  std::array<double, horizon + 1> longest_steps_{};
  std::size_t first_ = 0;
  bool pinned_ = true;
};

}  // namespace toepoke
