// Gives each press its meaning, and keeps it until it is used. This is where the game forgives an early thumb.
#pragma once

#include "control/seat.hpp"
#include "skills/viewpoint.hpp"

namespace toepoke {

// Call once a tick, before the seat's intent is worked out. `now` is the seat's player's.
void read_pad(Seat& seat, const Pad& pad, const Viewpoint& now, const ControlTuning& tuning);

// From 0 to 1, while a kick is charging or waiting for the ball.
std::optional<double> kick_power(const Seat& seat, Tick now, const ButtonTuning& tuning);

// Whether switch has been held long enough to cancel the pull to the ball.
bool pull_is_cancelled(const Seat& seat, Tick now, const ButtonTuning& tuning);

// The stick that bends the seat's last kick, while it still can.
std::optional<Vec2> aftertouch_stick(const Seat& seat);

}  // namespace toepoke
