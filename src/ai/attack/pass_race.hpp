// Will a pass get there? The ball's own physics plays it out, walls and all, and everyone races for each point of its
// path.
#pragma once

#include "ai/situation.hpp"

namespace toepoke {

struct PassRace {
  double safety = 0;  // from 0 to 1
  Vec3 met_at;        // by the receiver
};

// `caution` is 1, or more to judge it as though the ball were that many times as slow.
PassRace race_for(const Situation& now, Vec3 from, const Kick& kick, double caution);

}  // namespace toepoke
