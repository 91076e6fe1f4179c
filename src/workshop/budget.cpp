#include "workshop/budget.hpp"

#include <algorithm>
#include <cmath>

#include "core/scalar.hpp"
#include "match/side.hpp"

namespace toepoke::workshop {

using catalogue::ordinary_mark;

int cost_of(const catalogue::TeamDocument& team) {
  double cost = 0;
  // Those that the game invents for a short squad have the team's ratings.
  std::vector<catalogue::PlayerEntry> players = team.players;
  players.resize(std::max<std::size_t>(players.size(), max_team_size));
  for (const catalogue::PlayerEntry& player : players) {
    for (std::size_t rating = 0; rating < player.ratings.size(); ++rating)
      cost += squared(at_least(team.mark_of(player, rating) - ordinary_mark, 0));
  }
  return static_cast<int>(std::ceil(cost / 100));
}

void fit_to_budget(catalogue::TeamDocument& team) {
  const int cost = cost_of(team);
  if (!team.budget || cost <= *team.budget) return;
  const double share = std::sqrt(static_cast<double>(*team.budget) / cost);
  const auto lower = [&](catalogue::RatingMarks& marks) {
    for (std::optional<double>& mark : marks) {
      if (mark && *mark > ordinary_mark) mark = ordinary_mark + std::floor((*mark - ordinary_mark) * share);
    }
  };
  lower(team.ratings);
  for (catalogue::PlayerEntry& player : team.players) lower(player.ratings);
}

}  // namespace toepoke::workshop
