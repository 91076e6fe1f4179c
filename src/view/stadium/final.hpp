// How a ground is dressed for a cup final.
#pragma once

#include "view/stadium/setting.hpp"

namespace toepoke::view {

// The cup in the centre circle, a carpet from the tunnel, and ticker tape. They go under the lines and the shadow.
void paint_final_on_the_turf(Painter& painter, const Setting& setting);

// Bunting along the far side, and the cup on its plinth. Returns the area that the plinth takes from the crowd.
Box paint_final_in_the_stand(Painter& painter, const Setting& setting);

}  // namespace toepoke::view
