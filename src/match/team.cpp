#include "match/team.hpp"

#include <algorithm>
#include <functional>

#include "core/scalar.hpp"

namespace toepoke {
namespace {

// In lines of the team. Nobody swaps with a keeper while there is anyone else.
int out_of_position(const Footballer& player, Role wanted) {
  constexpr int keeper_swap = 10;
  if (!player.role || player.role == wanted) return 0;
  if (player.role == Role::Keeper || wanted == Role::Keeper) return keeper_swap;
  return std::abs(static_cast<int>(*player.role) - static_cast<int>(wanted));
}

}  // namespace

void pick_line_up(Team& team) {
  auto next = team.squad.begin();
  const auto invented = std::ranges::stable_partition(team.squad, std::logical_not{}, &Footballer::invented).begin();
  const auto last_in = std::max(invented, next + std::ssize(team.formation));
  for (const Spot& spot : team.formation) {
    const auto best = std::ranges::min_element(
        next, last_in, {}, [&](const Footballer& player) { return out_of_position(player, spot.role); });
    std::rotate(next++, best, best + 1);
  }
}

double overall(const Team& team) {
  double sum = 0;
  for (std::size_t slot = 0; slot < team.formation.size(); ++slot) {
    const auto& [pace, agility, strength, control, passing, shooting, tackling, keeping] = team.squad[slot].ratings;
    const bool in_goal = team.formation[slot].role == Role::Keeper;
    sum += in_goal ? keeping : (pace + agility + strength + control + passing + shooting + tackling) / 7;
  }
  return sum / static_cast<double>(team.formation.size());
}

void make_ordinary(Team& team) {
  const double excess = overall(team);
  for (Footballer& footballer : team.squad) {
    auto& [pace, agility, strength, control, passing, shooting, tackling, keeping] = footballer.ratings;
    for (double* rating : {&pace, &agility, &strength, &control, &passing, &shooting, &tackling, &keeping})
      *rating = between(*rating - excess, -1, 1);
  }
}

}  // namespace toepoke
