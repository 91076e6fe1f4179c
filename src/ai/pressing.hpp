// Closing down a carrier and taking the ball off him. A person's press button uses the same.
#pragma once

#include "ai/situation.hpp"

namespace toepoke {

// The stick that takes him that far goal-side of the ball.
Vec2 close_down(const Situation& now, double stand_off, bool sprint);

// Whether a poke started now would find the ball, if the carrier did nothing about it.
bool poke_is_on(const Situation& now);

// The direction of a slide that would, if there is one.
std::optional<Vec2> slide_that_is_on(const Situation& now);

}  // namespace toepoke
