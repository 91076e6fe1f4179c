// What one person's thumbs are doing. Keyboards, gamepads, scenarios and bots all come down to this.
#pragma once

#include <cmath>
#include <cstdint>

#include "core/fixed_vector.hpp"
#include "core/names.hpp"
#include "core/vec.hpp"

namespace toepoke {

enum class Button : std::uint8_t { Pass, Shoot, Lob, Sprint, Switch };
inline constexpr auto button_names = names_of<Button>({{Button::Pass, "pass"},
                                                       {Button::Shoot, "shoot"},
                                                       {Button::Lob, "lob"},
                                                       {Button::Sprint, "sprint"},
                                                       {Button::Switch, "switch"}});

// In pitch axes, and in whole steps, so that a pad is the same when it has been logged or sent.
class Stick {
 public:
  constexpr Stick() = default;
  Stick(double x, double y) : Stick{Vec2{x, y}} {}
  // Longer than 1 counts as 1.
  Stick(Vec2 push) : x_{in_steps(limited(push, 1).x)}, y_{in_steps(limited(push, 1).y)} {}

  [[nodiscard]] Vec2 push() const { return limited(Vec2{x_ / steps, y_ / steps}, 1); }

  friend constexpr bool operator==(Stick, Stick) = default;

 private:
  static constexpr double steps = 16384;

  static std::int16_t in_steps(double share) { return static_cast<std::int16_t>(std::round(share * steps)); }

  std::int16_t x_ = 0;
  std::int16_t y_ = 0;
};

struct Pad {
  Stick move;
  unsigned buttons = 0;

  friend constexpr bool operator==(Pad, Pad) = default;

  [[nodiscard]] constexpr bool holds(Button button) const { return (buttons & bit(button)) != 0; }
  constexpr void hold(Button button) { buttons |= bit(button); }

  static constexpr unsigned bit(Button button) { return 1U << static_cast<unsigned>(button); }
};

constexpr int max_seats = 8;

template <class T>
using PerSeat = FixedVector<T, max_seats>;

}  // namespace toepoke
