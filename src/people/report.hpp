// What a finished match has to say about the people who played it.
#pragma once

#include <optional>
#include <vector>

#include "game/tallies.hpp"

namespace toepoke {
class Game;
}

namespace toepoke::people {

struct Score {
  BySide<int> goals;
  std::optional<Side> winner;  // it may be level and still have one, after penalties

  friend bool operator==(const Score&, const Score&) = default;
};

struct Record {
  int won = 0;
  int drawn = 0;
  int lost = 0;

  void add(const Score& score, Side side) {
    if (score.winner) {
      ++(score.winner == side ? won : lost);
    } else {
      ++drawn;
    }
  }

  [[nodiscard]] int played() const { return won + drawn + lost; }
  [[nodiscard]] int points() const { return 3 * won + drawn; }
  [[nodiscard]] double points_a_match() const { return played() == 0 ? 0 : static_cast<double>(points()) / played(); }
  [[nodiscard]] Record reversed() const { return {lost, drawn, won}; }

  friend bool operator==(Record, Record) = default;
};

struct Appearance {
  PersonId id = guest;
  int handicap = 0;
  Tally tally;
};

struct Report {
  Score score;
  BySide<std::vector<Appearance>> sides;
  double edge = 0;    // the home side's, from the teams and their handicaps, in points of rating
  double weight = 1;  // less for a match that was too short to show much
};

Score score_of(const Game& game);

// Of those who have a seat at the end, and have played at least half of the match on that side.
Report report_of(const Game& game, BySide<int> side_handicaps);

}  // namespace toepoke::people
