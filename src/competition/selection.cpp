#include "competition/selection.hpp"

#include <algorithm>
#include <cstdlib>

namespace toepoke {
namespace {

// All in the units of a rating, in which 0.02 is one point out of a hundred.
constexpr double when_spent = 0.22;
constexpr double in_the_side = 0.03;
constexpr double a_line_away = 0.16;
constexpr double in_or_out_of_goal = 1;
constexpr double hurt = 10;
constexpr double banned = 20;

constexpr double fatigue_when_spent = 0.5;

double out_of_place(const Footballer& player, Role role) {
  if (!player.role) return 0;
  if ((player.role == Role::Keeper) != (role == Role::Keeper)) return in_or_out_of_goal;
  return a_line_away * std::abs(static_cast<int>(*player.role) - static_cast<int>(role));
}

double merit_of(const Footballer& player, Role role, const Fitness& fitness) {
  return ability_as(role, player.ratings) - out_of_place(player, role) - when_spent * fitness.tiredness / 100 -
         (player.invented ? in_or_out_of_goal : 0) - (fitness.injured_for > 0 ? hurt : 0) -
         (fitness.banned_for > 0 ? banned : 0);
}

// Each spot in turn takes the best on the bench, if that beats its own by the margin.
template <class Margin>
bool make_changes(Team& team, const SquadFitness& fitness, const Margin& margin_for) {
  const auto bench = team.squad.begin() + std::ssize(team.formation);
  bool changed = false;
  for (std::size_t spot = 0; spot < team.formation.size() && bench != team.squad.end(); ++spot) {
    const auto merit = [&](const Footballer& it) {
      return merit_of(it, team.formation[spot].role, fitness_of(it, fitness));
    };
    const auto best = std::ranges::max_element(bench, team.squad.end(), {}, merit);
    if (merit(*best) <= merit(team.squad[spot]) + margin_for(team.squad[spot])) continue;
    std::swap(*best, team.squad[spot]);
    changed = true;
  }
  return changed;
}

// Two who have each ended up in the other's line change back.
void untangle(Team& team) {
  for (std::size_t a = 0; a < team.formation.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      const auto cost = [&](std::size_t player, std::size_t spot) {
        return out_of_place(team.squad[player], team.formation[spot].role);
      };
      if (cost(a, b) + cost(b, a) < cost(a, a) + cost(b, b)) std::swap(team.squad[a], team.squad[b]);
    }
  }
}

}  // namespace

Fitness fitness_of(const Footballer& player, const SquadFitness& fitness) {
  const auto found = fitness.find(player.id);
  return found == fitness.end() ? Fitness{} : found->second;
}

double ability_as(Role role, const Ratings& ratings) {
  const auto& [pace, agility, strength, control, passing, shooting, tackling, keeping] = ratings;
  switch (role) {
    case Role::Keeper: return 0.7 * keeping + 0.15 * agility + 0.05 * (pace + strength + passing);
    case Role::Defender:
      return 0.3 * tackling + 0.2 * pace + 0.15 * strength + 0.13 * passing + 0.12 * agility + 0.1 * control;
    case Role::Midfielder:
      return 0.23 * passing + 0.2 * control + 0.18 * pace + 0.14 * agility + 0.1 * (shooting + tackling) +
             0.05 * strength;
    case Role::Striker:
      return 0.28 * shooting + 0.22 * pace + 0.2 * control + 0.16 * agility + 0.08 * strength + 0.06 * passing;
  }
  return 0;
}

void pick_fit_side(Team& team, const SquadFitness& fitness) {
  constexpr int most_passes = 4;
  for (int pass = 0; pass < most_passes; ++pass) {
    if (!make_changes(team, fitness, [](const Footballer&) { return in_the_side; })) return;
    untangle(team);
  }
}

Team ready_to_play(Team team, const SquadFitness& fitness) {
  const auto is_out = [&](const Footballer& player) { return !fitness_of(player, fitness).can_play(); };
  make_changes(team, fitness, [&](const Footballer& player) { return is_out(player) ? 0 : banned; });
  team.squad.erase(std::remove_if(team.squad.begin() + std::ssize(team.formation), team.squad.end(), is_out),
                   team.squad.end());
  for (Footballer& player : team.squad)
    player.tiredness = fatigue_when_spent * fitness_of(player, fitness).tiredness / 100;
  return team;
}

}  // namespace toepoke
