// An outfield player's tree. It asks whose ball it is; weighing then picks the spot or the kick.
#pragma once

#include "ai/mind.hpp"

namespace toepoke {

Tree<Turn> outfield_tree();

// Runs to meet the ball, and decides what to do with it on the way.
Status go_for_the_ball(Turn& turn);

}  // namespace toepoke
