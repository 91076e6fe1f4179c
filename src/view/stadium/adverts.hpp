// What is written on the walls and boards: sponsors' names, or in the street, graffiti.
#pragma once

#include "view/stadium/setting.hpp"

namespace toepoke {

void paint_adverts(Painter& painter, const Setting& setting);

}  // namespace toepoke
