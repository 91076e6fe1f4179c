// The match as one footballer sees it, whoever moves him. Nothing can be changed through it.
#pragma once

#include <optional>

#include "core/observer.hpp"
#include "match/match.hpp"
#include "skills/tuning.hpp"

namespace toepoke {

// The other side as the senses want it, in short lists.
struct Opposition {
  FixedVector<Vec2, max_team_size> bodies;    // all of them
  FixedVector<Vec2, max_team_size> outfield;  // less the keeper
  FixedVector<Vec2, max_team_size> runners;   // where those with minds will be when they have reacted
};

// Where a corner or free kick has been agreed to go, and who will be there.
struct Delivery {
  PlayerIndex runner = nobody;
  Vec2 place;
  double height = 0;  // m at which it arrives; 0 is along the ground
};

// What a whole side can see, worked out once each tick.
struct TeamReading {
  Opposition opposition;
  Vec2 focus;                   // where the ball will next be played from, by whoever is likely to win it
  PlayerIndex chaser = nobody;  // the one outfield player who goes to the ball
  std::optional<Delivery> delivery;
};

struct Viewpoint {
  const Match& match;
  PlayerIndex index;
  const TeamReading& team;
  const SkillTuning& skills;
  Observer* observer = nullptr;

  // Looked up once, for me() and us().
  const Player& body = match.players[index];
  Side side = body.side;

  [[nodiscard]] const Player& me() const { return body; }
  [[nodiscard]] Side us() const { return side; }
  [[nodiscard]] Side them() const { return other(us()); }
  [[nodiscard]] Vec2 our_goal() const { return match.goal_defended_by(us()); }
  [[nodiscard]] Vec2 their_goal() const { return match.goal_attacked_by(us()); }
  [[nodiscard]] Vec2 ball() const { return match.ball.now().pos.xy(); }
  [[nodiscard]] const TimeToBall& time_to_ball() const { return match.outlook.time_to_ball[index]; }
  [[nodiscard]] bool has_control() const { return match.outlook.has_control(index); }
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
