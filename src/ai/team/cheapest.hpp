// Picking the one player for a job.
#pragma once

#include "ai/team/plan.hpp"

namespace toepoke {

// Of those who are not taken, the first for whom `cost` is least; or nobody.
template <class Cost>
PlayerIndex cheapest(const PerPlayer<PlayerIndex>& team, People taken, const Cost& cost) {
  PlayerIndex best = nobody;
  decltype(cost(best)) least{};
  for (const PlayerIndex index : team) {
    if (taken[index]) continue;
    if (const auto his = cost(index); best == nobody || his < least) {
      best = index;
      least = his;
    }
  }
  return best;
}

}  // namespace toepoke
