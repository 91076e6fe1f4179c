// Who has gone through and who has gone out, worked out from a competition's results.
#pragma once

#include "competition/competition.hpp"

namespace toepoke {

struct Verdict {
  int team = no_team;
  int round = 0;  // that settled it; for a group, its last
  bool through = false;
  std::optional<int> fixture;  // a group's verdict has none

  friend bool operator==(const Verdict&, const Verdict&) = default;
};

// All so far, by round, with a tie's losers before its winners. Groups give theirs once every one of them is over.
// A bye gives none, and nor does a league.
std::vector<Verdict> verdicts_of(const Competition& competition);

// In a world cup. Places count from 0.
struct GroupFinish {
  int group = 0;
  int place = 0;
  int points = 0;
};
GroupFinish group_finish_of(const Competition& competition, int team);

// The knockout tie that a team has in that round, if it is known to have one.
std::optional<int> tie_of(const Competition& competition, int team, int round);

}  // namespace toepoke
