// Plays a carrier's best options ahead, and tells him which went best. It is what makes `genius`.
//
// It stands outside the game, as a person does, and its advice is a command. So a match's log gives the match again
// with none of this work.
//
// The work is too much for one tick. It therefore imagines the game a little ahead, studies the decision that it
// finds there over the ticks between, and has its answer ready when the real game arrives.
#pragma once

#include "foresight/rollout.hpp"

namespace toepoke::foresight {

class Lookahead {
 public:
  // Call this first after every tick, and apply its answer.
  std::optional<commands::Advise> advice_for(const Game& game);
  // Call this second. It plays at most `foresight.ticks` ticks, and says how many.
  Tick think(const Game& game);

 private:
  struct Line {
    Advice advice;
    double score = 0;  // by his weights
    Mean worth;
    Tick spent = 0;
  };

  struct Study {
    Choice choice;
    Side side = Side::Home;
    Vec2 ran_from;  // where he got the ball
    Tick due = 0;
    std::vector<Line> lines;
    std::size_t playing = 0;  // which of them
    std::optional<Game> rollout;
  };

  static std::vector<Line> lines_for(const Choice& choice, const ForesightTuning& tuning);
  Tick find_a_decision(const Game& game, Side side);
  void play_on(const ForesightTuning& tuning);

  std::optional<Study> study_;
  Tick rests_until_ = 0;
  PlayerIndex runner_ = nobody;  // who played it last
  Vec2 ran_from_;
};

}  // namespace toepoke::foresight
