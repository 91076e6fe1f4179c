// Where players may not be while the ball is dead. Their legs are turned away, so nobody has to be punished for it.
#pragma once

#include "match/match.hpp"

namespace toepoke {

// How far the takers' opponents must be from the ball.
double distance_owed(const Pitch& pitch, RestartKind kind);

// These are for while a set piece is waiting to be taken.
bool everyone_has_stood_off(const Match& match);
// As much of a stick as keeps him where he may be, or else one that takes him there.
Vec2 standing_off(const Match& match, const Player& player, Vec2 move);

// The same for the opponents of a keeper who holds the ball.
Vec2 giving_room(const Match& match, const Player& player, Vec2 move);

}  // namespace toepoke
