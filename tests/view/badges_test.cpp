#include "view/badges.hpp"

#include <doctest/doctest.h>

#include "view/paint/picture.hpp"

namespace toepoke {

using namespace view;

TEST_CASE("painted in one colour, each seat's marker still differs from every other's") {
  const Box area{-20, -20, 40, 40};
  const auto ring = [&](int seat) {
    Picture picture{area};
    draw_seat_ring(picture, seat, centred({}, {24, 14}), {3, 2}, colours::white);
    return picture;
  };
  for (int seat = 0; seat < 4; ++seat) {
    for (int other = 0; other < seat; ++other) {
      const Picture ours = ring(seat);
      const Picture theirs = ring(other);
      int different = 0;
      for (int y = area.top; y < bottom_of(area); ++y) {
        for (int x = area.left; x < right_of(area); ++x)
          different += ours.at({x, y}).alpha != theirs.at({x, y}).alpha ? 1 : 0;
      }
      CHECK(different > 40);
    }
  }
}

}  // namespace toepoke
