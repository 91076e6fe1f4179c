#include "core/trig.hpp"

#include <doctest/doctest.h>

namespace toepoke {

TEST_CASE("our trigonometry agrees with the C library's, all the way round and beyond") {
  for (int step = -2000; step <= 2000; ++step) {
    const double angle = step * 0.00731;
    const Vec2 exact{std::cos(angle), std::sin(angle)};
    REQUIRE(distance(direction_at(angle), exact) < 1e-12);
    REQUIRE(std::abs(angle_of(exact * 7) - std::atan2(exact.y, exact.x)) < 1e-11);
  }
}

TEST_CASE("a turn goes the short way round, and stops at its target") {
  CHECK(degrees(angle_of(turned_towards({1, 0}, {0, -1}, radians(30)))) == doctest::Approx(-30));
  CHECK(turned_towards({1, 0}, {0, 1}, radians(120)) == Vec2{0, 1});
  CHECK(degrees(angle_between({-1, 1}, {-1, -1})) == doctest::Approx(90));
}

}  // namespace toepoke
