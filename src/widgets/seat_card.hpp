// One person's card, on the screen where sides are picked.
#pragma once

#include <cstdint>
#include <string>

#include "widgets/likeness.hpp"

namespace toepoke::widgets {

struct SeatCard {
  enum class State : std::uint8_t { Choosing, Naming, Ready };
  static constexpr int height = 27;

  Likeness person;
  State state = State::Choosing;
  std::string device;
  std::string heading;  // these two on its right
  std::string detail;
  int handicap = 0;
};

void draw_seat_card(Pen& pen, const SeatCard& card, Box area);

}  // namespace toepoke::widgets
