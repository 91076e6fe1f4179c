// Nobody has it: whether to go for it, how hard, and when to leave it to somebody else.
#pragma once

#include "ai/mind.hpp"

namespace toepoke {

// The team's chaser, unless he has been told to leave it; or the next man, if that is a person who is not going.
bool my_turn_to_go(const Turn& turn);
// He would be second to it by a distance, so he had better get goal-side of the winner.
bool is_hopeless(const Turn& turn);

// Runs to meet the ball, and decides what to do with it on the way.
Status go_for_the_ball(Turn& turn);

// Whether this person's player is running for a loose ball, and will be there nearly as soon as the chaser.
bool claims_it(const Situation& person);

}  // namespace toepoke
