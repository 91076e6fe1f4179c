// Whether the ball or a run can get past the other side. Most answers are ratings, from 0 (not at all) to 1.
#pragma once

#include "skills/viewpoint.hpp"

namespace toepoke {

// Is there room from their players?
double space_at(const Viewpoint& now, Vec2 place);
// How long the first of them needs to get a foot to that place, in seconds.
double their_time_to(const Viewpoint& now, Vec2 place);
// Is a race that is won by that many seconds safe?
double race_rating(const Viewpoint& now, double margin);
// If we get there in that time, are we sure to be first?
double race_to(const Viewpoint& now, Vec2 place, double seconds);

struct Lane {
  double safety = 1;
  double blocked_at = 0;  // by the opponent who most closes it: radians to the left of the lane, seen from its start
};
// Will a ball along the ground get through, if it takes that long? A quick guess, for those who are not about to kick.
Lane look_along(const Viewpoint& now, Vec2 from, Vec2 to, double seconds);
double lane_safety(const Viewpoint& now, Vec2 from, Vec2 to, double seconds);
// Will the first few metres of a kick miss them, both where they are and where they are running to?
double gets_away(const Viewpoint& now, Vec2 from, Vec2 to);

}  // namespace toepoke
