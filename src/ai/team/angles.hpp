// Passing angles: the carrier should have an open one ahead of him on either side, with a team-mate on it.
#pragma once

#include "ai/team/plan.hpp"

namespace toepoke {

void offer_angles(TeamPlan& plan, const TeamSituation& now, const PerPlayer<PlayerIndex>& team);

// A spot beyond a wall or line comes back along its lane, to a share of the way from the carrier to that edge.
Vec2 pulled_back(const Pitch& pitch, Vec2 carrier, Vec2 spot, double share);

}  // namespace toepoke
