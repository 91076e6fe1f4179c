#pragma once

#include "view/stadium/layout.hpp"

namespace toepoke {

// The mown and worn turf within the walls and the goals' bays, and its markings.
void paint_grass(Painter& painter, const Pitch& pitch, const StadiumLayout& layout);

}  // namespace toepoke
