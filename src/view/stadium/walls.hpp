// The walls: advert boards under a rail, padded corners, and a screen of glass or chain-link above them. A pitch
// with no walls has the same boards beyond its run-off, and no screen.
//
// Drawn truly, the end walls would be edge-on and the near wall would hide the play behind it. So every board lies
// outside the pitch, like the side of a tray. The far and end walls show their inner face, with the rail outermost; the
// near wall shows its outer face, hanging from a rail on the pitch's edge; and the rail crosses over in the corners.
#pragma once

#include "view/stadium/setting.hpp"

namespace toepoke {

// All that goes under the players, and the area that it needs.
void paint_walls(Painter& painter, const Setting& setting);
Box walls_area(const StadiumLayout& layout);

// The near wall's screen, which goes over them.
void paint_near_screen(Painter& painter, const Setting& setting);
Box near_screen_area(const StadiumLayout& layout);

}  // namespace toepoke
