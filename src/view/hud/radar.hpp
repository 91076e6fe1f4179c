// The whole pitch in small. It hangs at the top right, where it covers only the crowd when play is on the far side.
#pragma once

#include "ball/pitch.hpp"
#include "match/snapshot.hpp"
#include "match/team.hpp"
#include "view/paint/painter.hpp"

namespace toepoke {

Box radar_area(const Pitch& pitch);

// `origin` is where the centre spot is on screen; the part of the pitch that is in view is lit.
void draw_radar(Painter& painter, const Pitch& pitch, const BySide<Team>& teams, const Snapshot& now, Pixel origin);

}  // namespace toepoke
