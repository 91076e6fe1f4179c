// Getting to a spot, for a player who is not going to the ball.
#pragma once

#include "ai/mind.hpp"

namespace toepoke {

Status go_to(Turn& turn, Vec2 place, bool sprint);

// Looks are staggered, so that the team does not all change its mind on one tick.
bool time_to_look_round(const Turn& turn, Purpose purpose, const Tunable& every);

// Takes up a spot that beats the one where he stands by that much. The emptier his bar, the more it takes to sprint.
void settle_on(Turn& turn, Purpose purpose, Vec2 spot, double gain);

}  // namespace toepoke
