// Moves the players, and lets Box2D settle who pushes whom and keep them out of walls and nets.
//
// A Box2D world cannot be copied, and its results depend on its history. So a tick in which anyone is in contact
// builds a new one from the match, with only the bodies that are near something. The rest move by hand.
#pragma once

#include "match/match.hpp"

namespace toepoke {

void move_bodies(Match& match);

// Those who are near enough to another, or to a wall, to meet it in this tick.
PerPlayer<PlayerIndex> crowded_players(const Match& match);

}  // namespace toepoke
