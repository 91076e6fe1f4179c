// The referee as a figure on the pitch: he keeps up with play, points, and holds up cards.
#pragma once

#include "match/match.hpp"

namespace toepoke {

// At once, for a cut.
void place_official(Match& match);
void move_official(Match& match);

struct Pose {
  ClipId clip = 0;
  int frame = 0;
};
Pose pose_of_official(const Match& match);

}  // namespace toepoke
