// From a button, a stick and a length of press to the kick that the person meant.
#pragma once

#include "ai/situation.hpp"
#include "control/seat.hpp"

namespace toepoke {

// `direction` is a unit vector.
Kick aimed_kick(const Situation& now, const KickPress& press, Vec2 direction, const Assists& assists,
                const ControlTuning& tuning);

}  // namespace toepoke
