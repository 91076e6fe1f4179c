// A small town's ground: one covered stand, people at the rail all round, a pie hut, trees and the backs of houses.
#pragma once

#include "view/stadium/setting.hpp"

namespace toepoke {

Surroundings paint_small_ground(Painter& painter, const Setting& setting);

}  // namespace toepoke
