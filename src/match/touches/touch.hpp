// The ball's tick. It follows its predicted path unless a limb or a body is in the way; then that is a touch, and the
// path is predicted afresh.
#pragma once

#include "match/match.hpp"

namespace toepoke {

void move_ball(Match& match);

}  // namespace toepoke
