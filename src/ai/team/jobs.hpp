// The jobs that only one player should do: going to the ball, minding the goal, staying up and staying back.
#pragma once

#include "ai/team/plan.hpp"

namespace toepoke {

// Also the guard, since one player cannot be both.
void pick_chaser(TeamPlan& plan, const TeamSituation& now, const PerPlayer<PlayerIndex>& team);
void give_out_jobs(TeamPlan& plan, const TeamSituation& now, const PerPlayer<PlayerIndex>& team);

// Between a ball there and the goal, for whoever minds it.
Vec2 guards_place(const JobTuning& tuning, Vec2 goal, Vec2 ball);

}  // namespace toepoke
