// What a footballer takes from one match to the next: tired legs, an injury, cards and a ban.
#pragma once

#include <map>
#include <vector>

#include "competition/fixture.hpp"
#include "core/random.hpp"

namespace toepoke {

// What one of them did in a match.
struct Performance {
  FootballerId id = 0;
  int share = 0;  // per cent of the match
  bool in_goal = false;
  int goals = 0;
  int shots = 0;
  int passes = 0;
  int tackles = 0;
  int saves = 0;
  int yellows = 0;
  int reds = 0;
};

struct MatchReport {
  Result result;
  BySide<std::vector<Performance>> performances{};  // of those who played

  // Null for one who did not.
  [[nodiscard]] const Performance* of(Side side, FootballerId id) const;
};

constexpr int yellows_for_a_ban = 3;

struct Fitness {
  int tiredness = 0;    // from 0 to 100
  int injured_for = 0;  // rounds
  int banned_for = 0;   // of the team's matches
  int yellows = 0;      // since the last ban

  [[nodiscard]] bool can_play() const { return injured_for == 0 && banned_for == 0; }

  friend constexpr bool operator==(const Fitness&, const Fitness&) = default;
};

// Those who are not in it are fresh.
using SquadFitness = std::map<FootballerId, Fitness>;

// After each of the team's matches, for everybody in its squad. Each step of `care` shortens an injury by a round and
// speeds recovery.
Fitness after_a_match(Fitness before, const Performance* played, Random& random, int care = 0);

// After a round in which the team had no match.
Fitness after_a_rest(Fitness before);

}  // namespace toepoke
