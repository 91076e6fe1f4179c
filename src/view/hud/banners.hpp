// What is announced across the screen: goals, the breaks, and which way to attack at a kick-off. Each is a function of
// the phase and its age, so it needs no memory and survives a pause or a jump in time.
#pragma once

#include "match/snapshot.hpp"
#include "match/team.hpp"
#include "view/paint/font.hpp"

namespace toepoke {

// `seconds` is the age of the snapshot's phase, with the part of a tick that is being blended.
void draw_banners(Painter& painter, const Font& font, const BySide<Team>& teams, const Snapshot& now, double seconds);

}  // namespace toepoke
