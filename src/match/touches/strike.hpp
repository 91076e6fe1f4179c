// Kicks, headers and throws: the ball that he meant, then the error that he adds, then aftertouch.
#pragma once

#include "match/match.hpp"

namespace toepoke {

// The standard deviation of the kick's direction, in radians.
double kick_deviation(const Match& match, PlayerIndex index, const Kick& kick, Vec3 velocity);

// Where a throw or a lofted kick would come down with no error: short of its target, if that is beyond his strength.
Vec3 comes_down_at(const Match& match, PlayerIndex index, const Kick& kick);

// The ball as it leaves him.
Ball strike(Match& match, PlayerIndex index, const Ball& ball, const Kick& kick);

// Who can still bend the ball, if anyone.
PlayerIndex aftertouch_player(const Match& match);

// The spin that one tick of it adds to a kick that left in that direction.
Vec3 aftertouch_spin(const AftertouchTuning& tuning, TouchKind kind, Vec2 direction, Vec2 stick, const Ball& ball);

// One tick of his stick: across the kick bends the ball, against it lifts, along it dips.
void apply_aftertouch(Match& match, Vec2 stick);

}  // namespace toepoke
