// A coach's questions about a place or a pass. Each answer is a rating, from 0 (not at all) to 1.
#pragma once

#include "ai/situation.hpp"

namespace toepoke {

// Could we score from there, with nobody in the way?
double shooting_chance(const Situation& now, Vec2 from);

// How much would it worry them if we had the ball there?
double threat_at(const Situation& now, Vec2 place);

// How much would it worry us if they had?
double danger_at(const Situation& now, Vec2 place);

// Is there room from their players?
double space_at(const Situation& now, Vec2 place);

// If we get there in that time, are we sure to be first?
double race_to(const Situation& now, Vec2 place, double seconds);

// Will a ball along the ground get through, if it takes that long?
double lane_safety(const Situation& now, Vec2 from, Vec2 to, double seconds);

// Will a shot get past their outfield players?
double sight_of_goal(const Situation& now, Vec2 from, Vec2 target);

// Roughly how long he needs to get there, in seconds.
double seconds_to_reach(const Situation& now, const Player& player, Vec2 place);

}  // namespace toepoke
