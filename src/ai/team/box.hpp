// Getting men into their box: for a cross in open play, and by a routine at a corner or free kick.
#pragma once

#include "ai/team/plan.hpp"
#include "core/random.hpp"

namespace toepoke {

// Where a ball from `from` is put, for a side that attacks the goal at `end`, which is +1 or -1.
Vec2 mark_for(Routine routine, const Pitch& pitch, double end, Vec2 from);

void fill_the_box(TeamPlan& plan, const TeamSituation& now, const PerPlayer<PlayerIndex>& team);

// Each mark has a runner, so that the defence cannot tell which is meant. They hold off until the taker moves.
void run_the_routine(TeamPlan& plan, const TeamSituation& now, const PerPlayer<PlayerIndex>& team);

Routine any_routine(Random& random);
Routine routine_after(Routine routine);

}  // namespace toepoke
