// The street round the cage: shops under flats, pavement, a road, and whoever has stopped to watch.
#pragma once

#include "view/stadium/setting.hpp"

namespace toepoke {

Surroundings paint_street(Painter& painter, const Setting& setting);

}  // namespace toepoke
