// The last minute and a half of a game, from which any of its ticks can be had again, minds and all.
//
// It keeps the pads of each tick and a copy of the game every few seconds, and plays forwards from the nearest copy.
// Whatever is done to the game between ticks gets a copy of its own, so the tape need not know what it was.
#pragma once

#include <deque>
#include <map>

#include "game/game.hpp"

namespace toepoke {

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
  static constexpr Tick length = 90 * ticks_per_second;

  explicit Tape(const Game& game);

  // The game has played the tick after the last, with those pads.
  void record(const Game& game, const Pads& pads);

  // The game has been changed between ticks. All that came after is forgotten.
  void amend(const Game& game);

  // Takes a game from some tick of the tape to the next, as it went before.
  void play_on(Game& game, Observer* observer = nullptr) const;

  [[nodiscard]] Game game_at(Tick tick) const;
  [[nodiscard]] const Footage& footage() const { return footage_; }

 private:
  struct Copy {
    Game game;
    bool amended = false;
  };

  Footage footage_;
  std::map<Tick, Copy> copies_;
};

}  // namespace toepoke
