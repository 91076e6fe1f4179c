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

  [[nodiscard]] const Ball& now() const { return entries_[first_].ball; }

  [[nodiscard]] bool pinned() const { return last_ == 0; }

  // Beyond the horizon, the last entry.
  [[nodiscard]] const Ball& in(Tick ticks) const { return entry(ticks).ball; }

  // From that entry on, none is further than this along the ground from the next, so a search can skip ahead.
  [[nodiscard]] double longest_step(Tick from = 0) const { return entry(from).longest_step; }

  [[nodiscard]] std::optional<Tick> ticks_to_goal(const Pitch& pitch, double end) const;

 private:
  struct Entry {
    Ball ball;
    double longest_step = 0;
  };

  void predict(Tick ticks, const Pitch& pitch, const Surface& surface);
  [[nodiscard]] const Entry& entry(Tick ticks) const { return entries_[first_ + std::min(std::max(ticks, 0), last_)]; }

  // The path slides along these, and is moved back when it gets to their end. A ring would slow every look at it.
  std::array<Entry, horizon + ticks_per_second> entries_{};
  int first_ = 0;
  Tick last_ = 0;  // the horizon, unless the ball is pinned
};

}  // namespace toepoke
