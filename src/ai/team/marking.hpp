// Who marks whom, where that puts him, and how that is mixed with his anchor.
#pragma once

#include "ai/team/plan.hpp"
#include "core/scalar.hpp"

namespace toepoke {

// Why one of ours marks nobody, and why one of theirs needs no marker. Empty if there is no reason.
std::string_view excuse_from_marking(const TeamPlan& plan, const TeamSituation& now, PlayerIndex marker);
std::string_view reason_to_leave(const TeamPlan& plan, const TeamSituation& now, PlayerIndex man);

// In metres. The team takes the pairs whose totals add up to least, and marking nobody costs 0.
struct MarkingCost {
  double run = 0;     // from between where he is and his anchor
  double beaten = 0;  // for being on the wrong side of him
  double worth = 0;   // how far it is worth going for a man there

  [[nodiscard]] double total() const { return squared(run + beaten) - squared(worth); }
};

MarkingCost cost_of_marking(const TeamPlan& plan, const TeamSituation& now, PlayerIndex marker, PlayerIndex man);

void mark_up(TeamPlan& plan, const TeamSituation& now, const PerPlayer<PlayerIndex>& team);

// A defender's place, held level with the back line as far as he is defending.
Vec2 in_line(const TeamPlan& plan, const Duty& duty, const DefenceTuning& tuning, double forward, Vec2 place);

}  // namespace toepoke
