// All that a CPU player knows when he decides: what he sees, and his team's plan, weights and level.
#pragma once

#include "ai/team/plan.hpp"

namespace toepoke {

struct Situation : Viewpoint {
  const TeamPlan& plan;
  const AiTuning& tuning;
  const Level& level;

  [[nodiscard]] const Duty& duty() const { return plan.duties[index]; }
};

}  // namespace toepoke
