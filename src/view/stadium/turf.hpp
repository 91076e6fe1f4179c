// What the game is played on: mown grass or a street's asphalt, worn and weathered.
#pragma once

#include "view/stadium/setting.hpp"

namespace toepoke {

// All that lies within the walls or boards, markings included.
void paint_turf(Painter& painter, const Setting& setting);

// Blades of grass, or grit, in the two outer shades.
void paint_tufts(Painter& painter, Box area, const Shades& shades);

}  // namespace toepoke
