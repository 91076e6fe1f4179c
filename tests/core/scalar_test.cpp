#include "core/scalar.hpp"

#include <doctest/doctest.h>

namespace toepoke {

TEST_CASE("a ramp runs either way and is flat beyond its ends") {
  CHECK(ramp(3, 2, 6) == 0.25);
  CHECK(ramp(3, 6, 2) == 0.75);
  CHECK(ramp(1, 2, 6) == 0);
  CHECK(ramp(7, 2, 6) == 1);
}

TEST_CASE("a ramp whose ends meet is a step") {
  CHECK(ramp(1, 2, 2) == 0);
  CHECK(ramp(2, 2, 2) == 1);
  CHECK(ramp(3, 2, 2) == 1);
}

}  // namespace toepoke
