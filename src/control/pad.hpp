// What one person's thumbs are doing. Keyboards, gamepads, scenarios and bots all come down to this.
#pragma once

#include <cstdint>

#include "core/fixed_vector.hpp"
#include "core/vec.hpp"

namespace toepoke {

enum class Button : std::uint8_t { Pass, Shoot, Lob, Sprint, Switch };

struct Pad {
  Vec2 move;  // in pitch axes; longer than 1 counts as 1
  unsigned buttons = 0;

  [[nodiscard]] constexpr bool holds(Button button) const { return (buttons & bit(button)) != 0; }
  constexpr void hold(Button button) { buttons |= bit(button); }

  static constexpr unsigned bit(Button button) { return 1U << static_cast<unsigned>(button); }
};

constexpr int max_seats = 4;

template <class T>
using PerSeat = FixedVector<T, max_seats>;

}  // namespace toepoke
