// Closing down a carrier and taking the ball off him. A person's press button uses the same.
#pragma once

#include "skills/viewpoint.hpp"

namespace toepoke {

// The stick that takes him that far goal-side of the ball, or of where they will get it.
Vec2 close_down(const Viewpoint& now, double stand_off, bool sprint);

// Whether a poke started now would find the ball, if the carrier did nothing about it.
bool poke_is_on(const Viewpoint& now);

// Whether a slide would just get to a ball that will be there.
bool within_a_slide(const Viewpoint& now, Vec2 ball);
// Whether the carrier's body will lie between him and it, that many seconds from now.
bool carrier_is_in_the_way(const Viewpoint& now, Vec2 ball, double seconds);

}  // namespace toepoke
