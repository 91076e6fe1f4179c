// How each shot was made, and whether it scored: the kinds of goal of scripts/football_report.py, as a match goes on.
#pragma once

#include <vector>

#include "match/match.hpp"

namespace toepoke::lab {

enum class MadeBy : std::uint8_t { Cross, SetPiece, InBehind, Pass, SoloRun, Rebound, Other };

struct Attempt {
  Tick tick = 0;
  Side side = Side::Home;
  Vec2 from;  // turned so that he attacks +x
  MadeBy made_by = MadeBy::Other;
  bool scored = false;
};

// A lob into their box from wide, in open play, in this tick.
bool has_just_crossed(const Match& match);

class Moves {
 public:
  // After every tick.
  void hear(const Match& match);

  // The shots, and whatever else scored.
  [[nodiscard]] const std::vector<Attempt>& attempts() const { return attempts_; }

 private:
  struct Link {
    Tick tick = 0;
    PlayerIndex player = nobody;
    TouchKind kind = TouchKind::Deflection;
    Vec2 place;
    int to_beat = 0;
  };

  void hear_touch(const Match& match, const Touch& touch);
  void hear_goal(const Match& match, const Goal& goal);
  [[nodiscard]] MadeBy how_made(const Pitch& pitch) const;

  std::vector<Link> move_;  // one side's unbroken touches
  Side side_ = Side::Home;
  std::optional<RestartKind> due_;
  std::optional<RestartKind> began_with_;
  Tick keeper_lost_it_ = long_ago;
  std::vector<Attempt> attempts_;
};

}  // namespace toepoke::lab
