// What a team agrees on before its players think: where each belongs, whom he marks, who goes to the ball.
//
// A depth is a distance from the halfway line towards the goal that the team attacks.
#pragma once

#include <bitset>
#include <optional>

#include "ai/attack/advice.hpp"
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
  Runner,  // attacks the ball at a corner or free kick
};

struct Duty {
  PlayerIndex fills_in_for = nobody;  // whose spot of the formation he has; most often his own
  Role role = Role::Midfielder;       // of that spot
  SpotJob asked = SpotJob::None;      // of that spot, by the coach
  Job job = Job::None;
  Vec2 anchor;
  double attacking = 0;      // from 0 to 1, by his role and the laggy balance
  double defensiveness = 0;  // how far his place is that of a marker
  PlayerIndex marks = nobody;
  Vec2 marking_place;
  Vec2 place;                         // between that and his anchor; his own choices start from here
  std::optional<Vec2> passing_angle;  // a spot on one, if he is among the two nearest supporters

  // For a cross or a set piece.
  [[nodiscard]] bool stays_out_of_the_box() const {
    return asked == SpotJob::StayBack || (role == Role::Defender && asked != SpotJob::Target);
  }
};

// The team's style, as the state of the match has bent it.
struct Temper {
  Style style;
  double daring = 0;   // from 0 to 1: on a break, or behind and late
  double hunting = 0;  // from 0 to 1: man for man all over the pitch, against a side that will not attack
};

// What a side means to do with this possession. Each is one of the strategies in ai/strategies.cpp.
enum class Intention : std::uint8_t { Patient, Wing, Switch, Direct, Counter };
inline constexpr auto intention_names = names_of<Intention>({{Intention::Patient, "patient"},
                                                             {Intention::Wing, "down the wing"},
                                                             {Intention::Switch, "switch of play"},
                                                             {Intention::Direct, "direct"},
                                                             {Intention::Counter, "counter"}});

enum class ChaserReason : std::uint8_t { Quickest, MeantForHim, LastManStays };

using People = std::bitset<2UL * max_team_size>;  // by PlayerIndex

struct TeamPlan : TeamReading {
  PerPlayer<Duty> duties;  // only this team's outfield players have theirs filled in
  People people;
  Temper temper;

  bool ours = false;
  Tick changed_hands_at = 0;
  Tick kept_waiting = 0;  // by their having it and not attacking, less the time that anything else has gone on

  Intention intention = Intention::Patient;
  double wing = 1;  // that it is going down or switching to: +1 or -1 across the pitch
  Tick intended_at = long_ago;
  Routine routine = Routine::NearPost;
  Advice advice;

  double offside_line = 0;    // a depth
  double their_last_man = 0;  // the same, whether or not there is such a law
  double back_line = 0;       // the depth of our own
  Rays open_angles;

  ChaserReason chases_because = ChaserReason::Quickest;
  PlayerIndex next_nearest = nobody;
  PlayerIndex guard = nobody;  // who minds the goal when it needs minding
  bool goal_is_open = false;   // their man has a clear sight of it

  // They carry on as they were until then, after the ball has gone a way that they did not expect.
  Tick reacts_at = long_ago;
  Vec2 ball_was_going;
  Tick trapped_at = long_ago;  // by one of them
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

// Whether a dribble has changed its direction by enough to surprise anyone.
bool is_a_turn(const DefenceTuning& tuning, Vec2 before, Vec2 after);

// Who goes to the ball, which cannot wait.
void update_plan(TeamPlan& plan, const TeamSituation& now, People people);

// Where the rest belong, which changes slowly and is most of the cost.
void update_places(TeamPlan& plan, const TeamSituation& now);

}  // namespace toepoke
