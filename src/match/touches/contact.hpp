// Finds what the ball meets on its way through one tick. Call these once the players have moved, before the ball does.
#pragma once

#include <optional>

#include "match/match.hpp"

namespace toepoke {

struct Contact {
  PlayerIndex player = nobody;
  double fraction = 1;  // of the way through the tick
  double gap = 0;       // m from the ball's centre to `point`
  Vec3 point;           // the touch point, or the nearest place on the axis of his body
};

// A limb on a touch frame that is within reach of the ball. Of two at once, the nearer.
std::optional<Contact> limb_contact(const Match& match);

// The first body in the ball's way. Of two at once, the nearer.
std::optional<Contact> body_contact(const Match& match);

}  // namespace toepoke
