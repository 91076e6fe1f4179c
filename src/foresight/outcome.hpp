// What came of one try at an option.
#pragma once

#include "foresight/rollout.hpp"

namespace toepoke::foresight {

struct Outcome {
  bool kept = false;    // his side was the next to play it, or he still had it after a while
  bool direct = false;  // a goal came before anybody else played it
  bool shot = false;
  bool goal = false;
  double worth = 0;        // at the end
  std::vector<Vec2> path;  // of the ball
};

constexpr Tick whole_move = 5 * ticks_per_second;

// Plays it on for that long, or to a goal, and in any case until it is known whether the ball was kept.
Outcome play_out(Game imagined, PlayerIndex player, Tick ticks = 0);

// A shot has to score, and anything else to keep the ball.
bool is_a_shot(const Term& first_term);
inline bool came_off(const Candidate& option, const Outcome& outcome) {
  return is_a_shot(option.first_term) ? outcome.direct : outcome.kept;
}

}  // namespace toepoke::foresight
