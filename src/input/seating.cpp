#include "input/seating.hpp"

namespace toepoke {

PerSeat<Pad> pads_for_seats(int seats, const Pad& keyboard, std::span<const Pad> gamepads) {
  PerSeat<Pad> pads{seats};
  if (seats == 0) return pads;
  int seat = std::ssize(gamepads) >= seats ? 0 : 1;
  for (const Pad& gamepad : gamepads) {
    if (seat < seats) pads[seat++] = gamepad;
  }
  pads[0] = {limited(pads[0].move + keyboard.move, 1), pads[0].buttons | keyboard.buttons};
  return pads;
}

}  // namespace toepoke
