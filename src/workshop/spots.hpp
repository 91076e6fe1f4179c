// The changes to a formation that must keep it one that the game can read.
#pragma once

#include <string>

#include "match/team.hpp"

namespace toepoke::workshop {

// To the nearest twentieth, and within the rectangle. The keeper stays in goal.
void move_spot(Spot& spot, Vec2 place);

// A new one goes where there is most room, and the last goes first. The size must be one that a team can have.
void resize(Formation& formation, int size);

// In place of the first spot, or the other way round.
void set_keeper(Formation& formation, bool keeper);

// Nobody else then takes them. A routine goes when its spot has nothing to use it for.
void set_taker(Formation& formation, int spot, DeadBall kind, bool takes);

// As in "4-3-3".
std::string lines_of(const Formation& formation);

}  // namespace toepoke::workshop
