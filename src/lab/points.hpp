// How two sides have done against each other, and how far that can be trusted.
#pragma once

#include <optional>

#include "match/side.hpp"

namespace toepoke::lab {

struct Points {
  BySide<int> wins;
  int draws = 0;

  void add(std::optional<Side> winner) { ++(winner ? wins[*winner] : draws); }
  [[nodiscard]] int matches() const { return wins.home + wins.away + draws; }

  // The home side's share of the points, from 0 to 1. A draw is half.
  [[nodiscard]] double share() const;

  struct Interval {
    double lowest = 0;
    double highest = 1;
  };
  // Where the true share lies, 19 times in 20.
  [[nodiscard]] Interval interval() const;
};

}  // namespace toepoke::lab
