// The match as one player sees it. Everything that decides takes one of these, and can change nothing through it.
#pragma once

#include "ai/level.hpp"
#include "ai/team/plan.hpp"
#include "ai/tuning.hpp"
#include "core/observer.hpp"
#include "match/match.hpp"

namespace toepoke {

struct Situation {
  const Match& match;
  PlayerIndex index;
  const TeamPlan& plan;
  const AiTuning& tuning;
  const Level& level;
  Observer* observer = nullptr;

  [[nodiscard]] const Player& me() const { return match.players[index]; }
  [[nodiscard]] Side us() const { return me().side; }
  [[nodiscard]] Side them() const { return other(us()); }
  [[nodiscard]] Vec2 our_goal() const { return match.goal_defended_by(us()); }
  [[nodiscard]] Vec2 their_goal() const { return match.goal_attacked_by(us()); }
  [[nodiscard]] Vec2 ball() const { return match.ball.now().pos.xy(); }
  [[nodiscard]] const TimeToBall& time_to_ball() const { return match.outlook.time_to_ball[index]; }
  [[nodiscard]] bool has_control() const { return match.outlook.has_control(index); }
  [[nodiscard]] const Duty& duty() const { return plan.duties[index]; }
  [[nodiscard]] double forward() const { return match.attacks(us()); }
  // How far a place is beyond the halfway line, towards their goal.
  [[nodiscard]] double depth_of(Vec2 place) const { return place.x * forward(); }

  // Where he could first get to the ball, or where he is about to touch it.
  [[nodiscard]] Vec3 first_meeting() const {
    const Action& action = me().action;
    return match.ball.in(action.winding_up() ? action.touch_age - action.age : time_to_ball().sprinting).pos;
  }

  [[nodiscard]] bool is_team_mate(PlayerIndex other_index) const {
    return other_index != index && match.plays_for(other_index, us());
  }
};

}  // namespace toepoke
