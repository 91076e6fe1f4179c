#include "competition/table.hpp"

#include <algorithm>
#include <functional>
#include <map>

namespace toepoke {
namespace {

void count(Standing& standing, int scored, int conceded) {
  standing.scored += scored;
  standing.conceded += conceded;
  standing.won += scored > conceded ? 1 : 0;
  standing.drawn += scored == conceded ? 1 : 0;
  standing.lost += scored < conceded ? 1 : 0;
}

Standing standing_of(int team, std::span<const int> rivals, std::span<const Fixture> fixtures) {
  Standing standing{team};
  for (const Fixture& fixture : fixtures) {
    if (!fixture.group || !fixture.result) continue;
    for (const Side side : both_sides) {
      if (fixture.team[side] != team || std::ranges::count(rivals, fixture.team[other(side)]) == 0) continue;
      count(standing, fixture.result->goals[side], fixture.result->goals[other(side)]);
    }
  }
  return standing;
}

// If their own ties part only some of them, those who are still level are compared again among themselves.
void rank(std::span<Standing> standings, std::span<const Fixture> fixtures) {
  std::vector<int> teams(standings.size());
  std::ranges::transform(standings, teams.begin(), &Standing::team);
  std::map<int, std::tuple<int, int, int>> merits;
  for (const int team : teams) merits[team] = standing_of(team, teams, fixtures).merit();
  const auto merit = [&](const Standing& standing) { return merits[standing.team]; };
  std::ranges::stable_sort(standings, std::greater{}, merit);

  for (auto first = standings.begin(); first != standings.end();) {
    const auto last = std::ranges::upper_bound(standings, merit(*first), std::greater{}, merit);
    if (last - first > 1 && last - first < std::ssize(standings)) rank({first, last}, fixtures);
    first = last;
  }
}

}  // namespace

std::vector<Standing> table_of(std::span<const int> teams, std::span<const Fixture> fixtures) {
  std::vector<Standing> table;
  for (const int team : teams) table.push_back(standing_of(team, teams, fixtures));
  rank(table, fixtures);
  return table;
}

std::vector<Scorer> top_scorers(std::span<const Fixture> fixtures) {
  std::map<std::pair<int, FootballerId>, int> goals;
  for (const Fixture& fixture : fixtures) {
    if (!fixture.result) continue;
    for (const Side side : both_sides) {
      for (const FootballerId id : fixture.result->scorers[side]) ++goals[{fixture.team[side], id}];
    }
  }
  std::vector<Scorer> scorers;
  scorers.reserve(goals.size());
  for (const auto& [player, total] : goals) scorers.push_back({player.first, player.second, total});
  std::ranges::stable_sort(scorers, std::greater{}, &Scorer::goals);
  return scorers;
}

}  // namespace toepoke
