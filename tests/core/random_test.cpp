#include "core/random.hpp"

#include <algorithm>
#include <cmath>

#include <doctest/doctest.h>

namespace toepoke {

TEST_CASE("a bell draw has the deviation asked for, and no outliers") {
  constexpr int draws = 20'000;
  Random random{1};
  double sum = 0;
  double squares = 0;
  double furthest = 0;
  for (int draw = 0; draw < draws; ++draw) {
    const double value = random.bell(2);
    sum += value;
    squares += value * value;
    furthest = std::max(furthest, std::abs(value));
  }
  CHECK(std::abs(sum / draws) < 0.05);
  CHECK(std::sqrt(squares / draws) == doctest::Approx(2).epsilon(0.02));
  CHECK(furthest <= 6);
}

}  // namespace toepoke
