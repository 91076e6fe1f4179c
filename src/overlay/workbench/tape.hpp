// The last minute and a half of a match loop, as the overlay's timeline and ghosts show it.
#pragma once

#include <deque>

#include "foresight/story.hpp"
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
    double worth = 0;                // to the home side, in goals
    PerPlayer<PlayerIndex> markers;  // of each player
    BySide<PlayerIndex> chasers;
    BySide<Tick> intended_at;
    BySide<Intention> intentions;
  };

  [[nodiscard]] Tick first() const { return first_; }
  [[nodiscard]] Tick last() const { return first_ + static_cast<Tick>(frames_.size()) - 1; }
  [[nodiscard]] bool has(Tick tick) const { return tick >= first() && tick <= last(); }
  [[nodiscard]] const Frame& at(Tick tick) const { return frames_.at(tick - first_); }

  // The latest ticks in which that part of a frame changed, newest first. They run on a little past `now`, so that
  // going to one does not lose the rest.
  template <class Part>
  [[nodiscard]] std::vector<Tick> changes(Tick now, Tick within, std::size_t most, const Part& part) const {
    std::vector<Tick> ticks;
    const Tick newest = std::min(now + 3 * ticks_per_second, last());
    for (Tick tick = newest; tick > std::max(now - within, first()) && (ticks.size() < most || tick >= now); --tick) {
      if (part(at(tick)) != part(at(tick - 1))) ticks.push_back(tick);
    }
    return ticks;
  }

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
  // The kicks and runs on it that lost most value, worst first.
  [[nodiscard]] std::vector<foresight::Moment> costliest(std::size_t count) const;

 private:
  [[nodiscard]] Footage::Frame next_frame();

  const MatchLoop& loop_;
  foresight::Story story_;
  Footage footage_;
};

}  // namespace toepoke::overlay
