// Moves the players, and lets Box2D settle who pushes whom and keep them out of walls and nets.
//
// A Box2D world cannot be copied, and its results depend on its history. So each tick builds a new one from the match,
// with only the bodies that are about to meet something; the rest move by hand.
#pragma once

#include "match/match.hpp"

namespace toepoke {

void move_bodies(Match& match);

// Those whose move this tick needs Box2D.
PerPlayer<PlayerIndex> crowded_players(const Match& match);

}  // namespace toepoke
