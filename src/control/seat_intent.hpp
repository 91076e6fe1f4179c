// What a person's pad asks of his player in this tick.
#pragma once

#include "control/seat.hpp"
#include "skills/viewpoint.hpp"

namespace toepoke {

Intent intent_of(const Seat& seat, const Viewpoint& now, const ControlTuning& tuning);

// For the guide at a set piece: the kick that is charging, or else a tap of the button that suits the place.
Kick likely_kick(const Seat& seat, const Viewpoint& now, const ControlTuning& tuning);

// Until the dead ball is played for a person who leaves it. Nothing while its taker is still on his way.
std::optional<Tick> ticks_left_to_take(const Match& match, const ButtonTuning& tuning);

}  // namespace toepoke
