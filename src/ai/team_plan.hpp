// What a team agrees on each tick, before its players think: where each belongs, whom he marks, who goes to the ball.
#pragma once

#include "ai/level.hpp"
#include "ai/tuning.hpp"
#include "match/match.hpp"

namespace toepoke {

struct Duty {
  Vec2 anchor;
  double attacking = 0;  // from 0 (he defends) to 1, by his role and the laggy balance
  PlayerIndex marks = nobody;
};

struct TeamPlan {
  PerPlayer<Duty> duties;       // only this team's outfield players have theirs filled in
  PlayerIndex chaser = nobody;  // the one outfield player who goes to the ball

  // They carry on as they were until then, after the ball has gone a way that they did not expect.
  Tick reacts_at = long_ago;
  Vec2 ball_was_going;
};

void update_plan(TeamPlan& plan, const Match& match, Side side, const AiTuning& tuning, const Level& level);

}  // namespace toepoke
