// What a person's pad asks of his player in this tick.
#pragma once

#include "ai/situation.hpp"
#include "control/seat.hpp"

namespace toepoke {

Intent intent_of(const Seat& seat, const Situation& now, const ControlTuning& tuning);

}  // namespace toepoke
