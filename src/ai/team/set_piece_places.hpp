// Where a team stands for a corner or a dangerous free kick. For other restarts its ordinary shape serves, built round
// the spot.
#pragma once

#include "ai/team/plan.hpp"

namespace toepoke {

void line_up_for_set_piece(TeamPlan& plan, const TeamSituation& now, const PerPlayer<PlayerIndex>& team);

}  // namespace toepoke
