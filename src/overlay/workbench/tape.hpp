// The last minute and a half of a match loop, as the overlay's timeline and ghosts show it.
#pragma once

#include <deque>

#include "loop/match_loop.hpp"

namespace toepoke::overlay {

// In rising order of importance.
enum class MarkKind : std::uint8_t { Pass, Tackle, Restart, Foul, Save, Shot, Change, Goal };

struct Mark {
  MarkKind kind = MarkKind::Pass;
  Side side = Side::Home;
};

// Enough of each tick to draw the timeline and the ghosts without playing it.
class Footage {
 public:
  struct Frame {
    Pads pads;  // that led to it
    PerPlayer<Vec2> players;
    Vec3 ball;
    double balance = 0;  // the home side's
    double laggy_balance = 0;
    std::optional<Mark> mark;
  };

  [[nodiscard]] Tick first() const { return first_; }
  [[nodiscard]] Tick last() const { return first_ + static_cast<Tick>(frames_.size()) - 1; }
  [[nodiscard]] bool has(Tick tick) const { return tick >= first() && tick <= last(); }
  [[nodiscard]] const Frame& at(Tick tick) const { return frames_.at(tick - first_); }

 private:
  friend class Tape;

  Tick first_ = 0;
  std::deque<Frame> frames_;
};

class Tape {
 public:
  static constexpr Tick length = MatchLoop::within_reach;

  explicit Tape(const MatchLoop& loop) : loop_{loop} {}

  // The loop has played a tick anew.
  void record();

  // The loop's game has been changed between ticks. All that came after is forgotten.
  void amend();

  [[nodiscard]] Game game_at(Tick tick) const { return loop_.game_at(std::max(tick, footage_.first())); }
  [[nodiscard]] const Footage& footage() const { return footage_; }

 private:
  const MatchLoop& loop_;
  Footage footage_;
};

}  // namespace toepoke::overlay
