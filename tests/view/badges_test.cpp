#include "view/badges.hpp"

#include <doctest/doctest.h>

#include "view/kits/vision.hpp"
#include "view/paint/colours.hpp"
#include "view/paint/picture.hpp"

namespace toepoke {

using namespace view;

TEST_CASE("painted in one colour, each marker still differs from every other's") {
  const Box area{-20, -20, 40, 40};
  const auto ring = [&](int seat) {
    Picture picture{area};
    draw_marker_ring(picture, seat, centred({}, {28, 16}), {3, 2}, colours::white);
    return picture;
  };
  for (int seat = 0; seat < marker_count; ++seat) {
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

TEST_CASE("no two markers have colours that are alike") {
  for (int marker = 0; marker < marker_count; ++marker) {
    for (int other = 0; other < marker; ++other) {
      const auto seen = [](int it) { return seen_with(Vision::Full, colours::of_marker(it).mid); };
      CHECK_MESSAGE(distance(seen(marker), seen(other)) > 25, name_of_marker(marker), " and ", name_of_marker(other));
    }
  }
}

}  // namespace toepoke
