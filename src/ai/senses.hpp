// A coach's questions about a place or a pass. Most answers are ratings, from 0 (not at all) to 1.
#pragma once

#include "ai/situation.hpp"

namespace toepoke {

// Could we score from there, with nobody in the way?
double shooting_chance(const Situation& now, Vec2 from);
// Could they?
double their_chance(const Situation& now, Vec2 from);
// How much would it worry them if we had the ball there?
double threat_at(const Situation& now, Vec2 place);
// How much would it worry us if they had?
double danger_at(const Situation& now, Vec2 place);
// Would we have few left to beat?
double in_behind(const Situation& now, Vec2 place);
// Is there room from their players?
double space_at(const Situation& now, Vec2 place);
// Is there room from ours, other than him, within that range?
double elbow_room(const Situation& now, Vec2 place, double range);
// Is that a place to cross from?
double on_the_wing(const Situation& now, Vec2 place);
// Will a shot get past their outfield players?
double sight_of_goal(const Situation& now, Vec2 from, Vec2 target);

// How long the first of them needs to get a foot to that place, in seconds.
double their_time_to(const Situation& now, Vec2 place);
// Is a race that is won by that many seconds safe?
double race_rating(const Situation& now, double margin);
// If we get there in that time, are we sure to be first?
double race_to(const Situation& now, Vec2 place, double seconds);

struct Lane {
  double safety = 1;
  double blocked_at = 0;  // by the opponent who most closes it: radians to the left of the lane, seen from its start
};
// Will a ball along the ground get through, if it takes that long? A quick guess, for those who are not about to kick.
Lane look_along(const Situation& now, Vec2 from, Vec2 to, double seconds);
double lane_safety(const Situation& now, Vec2 from, Vec2 to, double seconds);
// Will the first few metres of a kick miss them, both where they are and where they are running to?
double gets_away(const Situation& now, Vec2 from, Vec2 to);

}  // namespace toepoke
