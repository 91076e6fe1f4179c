// From a button, a stick and a length of press to the kick that the person meant.
#pragma once

#include "control/seat.hpp"
#include "skills/viewpoint.hpp"

namespace toepoke {

// `direction` is a unit vector.
Kick aimed_kick(const Viewpoint& now, const KickPress& press, Vec2 direction, const Assists& assists,
                const ControlTuning& tuning);

}  // namespace toepoke
