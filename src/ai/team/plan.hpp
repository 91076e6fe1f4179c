// What a team agrees on before its players think: where each belongs, whom he marks, who goes to the ball.
//
// A depth is a distance from the halfway line towards the goal that the team attacks.
#pragma once

#include <bitset>
#include <optional>

#include "ai/level.hpp"
#include "ai/rays.hpp"
#include "ai/tuning.hpp"
#include "skills/viewpoint.hpp"

namespace toepoke {

enum class Job : std::uint8_t {
  None,
  Winger,  // stays wide and high, as an outlet
  Backer,  // stays behind the ball, as last man
  Wall,
};

struct Duty {
  PlayerIndex fills_in_for = nobody;  // whose spot of the formation he has; most often his own
  Role role = Role::Midfielder;       // of that spot
  Job job = Job::None;
  Vec2 anchor;
  double attacking = 0;      // from 0 to 1, by his role and the laggy balance
  double defensiveness = 0;  // how far his place is that of a marker
  PlayerIndex marks = nobody;
  Vec2 marking_place;
  Vec2 place;                         // between that and his anchor; his own choices start from here
  std::optional<Vec2> passing_angle;  // a spot on one, if he is among the two nearest supporters
};

// The team's style, as the state of the match has bent it.
struct Temper {
  Style style;
  double daring = 0;  // from 0 to 1: on a break, or behind and late
};

using People = std::bitset<2UL * max_team_size>;  // by PlayerIndex

struct TeamPlan : TeamReading {
  PerPlayer<Duty> duties;  // only this team's outfield players have theirs filled in
  People people;
  Temper temper;

  bool ours = false;
  Tick changed_hands_at = 0;
  double offside_line = 0;    // a depth
  double their_last_man = 0;  // the same, whether or not there is such a law
  double back_line = 0;       // the depth of our own
  Rays open_angles;

  PlayerIndex next_nearest = nobody;
  PlayerIndex guard = nobody;  // who minds the goal when it needs minding
  bool goal_is_open = false;   // their man has a clear sight of it

  // They carry on as they were until then, after the ball has gone a way that they did not expect.
  Tick reacts_at = long_ago;
  Vec2 ball_was_going;
};

// The match as one team's coach sees it.
struct TeamSituation {
  const Match& match;
  Side side;
  const AiTuning& tuning;
  const Level& level;
  const SkillTuning& skills;

  [[nodiscard]] double forward() const { return match.attacks(side); }
  [[nodiscard]] Vec2 our_goal() const { return match.goal_defended_by(side); }
  // The side's outfield players, less any with no mind.
  [[nodiscard]] PerPlayer<PlayerIndex> outfield_of(Side whose) const;
  // Scans take turns, so that no tick has them all. Each is also due at a whistle.
  [[nodiscard]] bool scan_is_due(const Tunable& every, int turn) const;
};

// Who goes to the ball, which cannot wait.
void update_plan(TeamPlan& plan, const TeamSituation& now, People people);

// Where the rest belong, which changes slowly and is most of the cost.
void update_places(TeamPlan& plan, const TeamSituation& now);

}  // namespace toepoke
