// The walls: advert boards under a rail, padded corners, and glass above them.
//
// Drawn truly, the end walls would be edge-on and the near wall would hide the play behind it. So every board lies
// outside the pitch, like the side of a tray. The far and end walls show their inner face, with the rail outermost; the
// near wall shows its outer face, hanging from a rail on the pitch's edge; and the rail crosses over in the corners.
#pragma once

#include "view/art.hpp"
#include "view/stadium/layout.hpp"

namespace toepoke {

// All that goes under the players.
void paint_walls(Painter& painter, const StadiumLayout& layout, const Art& art);

// The near wall's glass, which goes over them, and the area that it needs.
void paint_near_glass(Painter& painter, const StadiumLayout& layout);
Box near_glass_area(const StadiumLayout& layout);

}  // namespace toepoke
