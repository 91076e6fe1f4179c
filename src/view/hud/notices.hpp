// Plates at the top of the screen that give the referee's decisions. They are small, since play does not wait for them.
#pragma once

#include "view/art.hpp"
#include "view/hud/decisions.hpp"

namespace toepoke {

// `place` counts down the screen from 0.
Box notice_area(const Font& font, const Notice& notice, int place);

void draw_notice(Painter& painter, const Art& art, const Team& team, const Notice& notice, int place, Tick now);

}  // namespace toepoke
