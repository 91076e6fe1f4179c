// The jobs that a formation gives its spots: to overlap, to stay back, or to be the target up front.
#pragma once

#include "ai/team/plan.hpp"

namespace toepoke {

// Moves the anchors of those who have one. Their runs, and the passes to them, are weighed in ai/attack/.
void follow_orders(TeamPlan& plan, const TeamSituation& now, const PerPlayer<PlayerIndex>& team);

}  // namespace toepoke
