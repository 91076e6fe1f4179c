// A match as the value model sees it: what every tick was worth, and what each kick or run did to that. A listener.
#pragma once

#include <vector>

#include "game/game.hpp"

namespace toepoke::foresight {

inline bool is_a_run(TouchKind kind) { return kind == TouchKind::Dribble || kind == TouchKind::Trap; }

struct Moment {
  enum class Ending : std::uint8_t { Kept, Lost, Goal, Conceded };

  PlayerIndex player = nobody;
  Member by;
  TouchKind kind = TouchKind::Pass;
  Tick decided_at = 0;  // the tick from whose state he chose
  Tick played_at = 0;
  Tick ended_at = 0;
  Tick clock = 0;
  BySide<int> score;
  Vec2 from;
  Vec2 to;
  Ending ending = Ending::Kept;
  double before = 0;  // in goals, to his side
  double after = 0;

  [[nodiscard]] double cost() const { return before - after; }
};

class Story {
 public:
  // A tick that is not later than the last takes its place, and that of all that followed.
  void hear(const Game& game);

  // To the home side, in goals, for each tick from 0.
  [[nodiscard]] const std::vector<double>& worths() const { return worths_; }
  // In order. A dribble counts only if it is lost.
  [[nodiscard]] const std::vector<Moment>& moments() const { return moments_; }

 private:
  void begin(const Game& game, const Touch& touch);
  void end(const Match& match, Moment::Ending ending, Tick judged_at);
  [[nodiscard]] double worth_to(Side side, Tick tick) const;

  std::vector<double> worths_;
  std::vector<Moment> moments_;
  std::optional<Moment> open_;
  Vec2 ball_was_;
};

}  // namespace toepoke::foresight
