// League tables and scorers' charts, worked out from results.
#pragma once

#include <span>
#include <tuple>

#include "competition/fixture.hpp"

namespace toepoke {

struct Standing {
  int team = no_team;
  int won = 0;
  int drawn = 0;
  int lost = 0;
  int scored = 0;
  int conceded = 0;

  [[nodiscard]] int played() const { return won + drawn + lost; }
  [[nodiscard]] int points() const { return 3 * won + drawn; }
  [[nodiscard]] int goal_difference() const { return scored - conceded; }

  // More is better.
  [[nodiscard]] std::tuple<int, int, int> merit() const { return {points(), goal_difference(), scored}; }
};

// From the group ties among those teams, best first: by merit, then by merit in the ties between those who are level,
// and last by the order in which they are given.
std::vector<Standing> table_of(std::span<const int> teams, std::span<const Fixture> fixtures);

struct Scorer {
  int team = no_team;
  FootballerId id = 0;
  int goals = 0;
};

// Most goals first.
std::vector<Scorer> top_scorers(std::span<const Fixture> fixtures);

}  // namespace toepoke
