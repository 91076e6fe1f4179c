// Who marks whom, where that puts him, and how that is mixed with his anchor.
#pragma once

#include "ai/team/plan.hpp"

namespace toepoke {

void mark_up(TeamPlan& plan, const TeamSituation& now, const PerPlayer<PlayerIndex>& team);

// A defender's place, held level with the back line as far as he is defending.
Vec2 in_line(const TeamPlan& plan, const Duty& duty, const DefenceTuning& tuning, double forward, Vec2 place);

}  // namespace toepoke
