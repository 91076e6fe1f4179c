// All that a CPU player knows when he decides: what he sees, and his team's plan, weights and level.
#pragma once

#include "ai/team/plan.hpp"

namespace toepoke {

struct Situation : Viewpoint {
  const TeamPlan& plan;
  const AiTuning& tuning;
  const Level& level;

  [[nodiscard]] const Duty& duty() const { return plan.duties[index]; }
  // Of a man of his own side. In a game with no keepers, the last man is one.
  [[nodiscard]] bool keeps_goal(PlayerIndex mate) const {
    return match.setup->mode.keepers ? match.players[mate].keeper() : mate == plan.guard;
  }
};

}  // namespace toepoke
