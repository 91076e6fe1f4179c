// What a person's pad asks of his player in this tick.
#pragma once

#include "ai/situation.hpp"
#include "control/seat.hpp"

namespace toepoke {

Intent intent_of(const Seat& seat, const Situation& now, const ControlTuning& tuning);

// For the guide at a set piece: the kick that is charging, or else a tap of the button that suits the place.
Kick likely_kick(const Seat& seat, const Situation& now, const ControlTuning& tuning);

}  // namespace toepoke
