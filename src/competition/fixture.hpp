// One tie of a competition, and how it ended. Teams are referred to by their place in the draw.
#pragma once

#include <optional>
#include <vector>

#include "match/side.hpp"
#include "match/team.hpp"

namespace toepoke {

constexpr int no_team = -1;

struct Result {
  BySide<int> goals;
  std::optional<BySide<int>> penalties;
  bool extra_time = false;
  BySide<std::vector<FootballerId>> scorers;  // one for each goal; own goals have none

  [[nodiscard]] std::optional<Side> winner() const {
    const BySide<int> score = goals.home == goals.away ? penalties.value_or(goals) : goals;
    if (score.home == score.away) return std::nullopt;
    return score.home > score.away ? Side::Home : Side::Away;
  }

  friend bool operator==(const Result&, const Result&) = default;
};

struct Fixture {
  int round = 0;
  std::optional<int> group;            // with none it is a knockout tie, and needs a winner
  BySide<int> team{no_team, no_team};  // until an earlier round says who
  bool bye = false;                    // the home team goes through without playing
  std::optional<Result> result;

  [[nodiscard]] bool settled() const { return bye || result; }
  [[nodiscard]] Side side_of(int one_of_the_two) const { return team.home == one_of_the_two ? Side::Home : Side::Away; }

  [[nodiscard]] int winner() const {
    if (bye) return team.home;
    const std::optional<Side> side = result ? result->winner() : std::nullopt;
    return side ? team[*side] : no_team;
  }

  friend bool operator==(const Fixture&, const Fixture&) = default;
};

}  // namespace toepoke
