// A coach's questions about a place. The answers are ratings, from 0 (not at all) to 1.
#pragma once

#include "ai/situation.hpp"
#include "skills/lanes.hpp"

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
// Is there room from our players, other than him, within that range?
double elbow_room(const Situation& now, Vec2 place, double range);
// Is that a place to cross from?
double on_the_wing(const Situation& now, Vec2 place);
// Will a shot get past their outfield players?
double sight_of_goal(const Situation& now, Vec2 from, Vec2 target);

}  // namespace toepoke
