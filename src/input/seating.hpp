// Which device drives which seat.
#pragma once

#include <span>

#include "control/pad.hpp"

namespace toepoke {

// The keyboard has the first seat and gamepads have the rest. With a gamepad to spare, the first seat takes either.
PerSeat<Pad> pads_for_seats(int seats, const Pad& keyboard, std::span<const Pad> gamepads);

}  // namespace toepoke
