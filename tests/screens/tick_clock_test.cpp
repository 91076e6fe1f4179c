#include "screens/tick_clock.hpp"

#include <doctest/doctest.h>

namespace toepoke {

using namespace screens;

TEST_CASE("at any refresh rate, each frame shows the game one frame's time further on") {
  for (const int hertz : {30, 59, 60, 75, 144, 240}) {
    TickClock clock;
    Tick ticks = 0;
    for (int frame = 1; frame <= 500; ++frame) {
      ticks += clock.advance(1.0 / hertz);
      REQUIRE(ticks + clock.blend() == doctest::Approx(60.0 * frame / hertz));
    }
  }
}

TEST_CASE("a long stall is not caught up") {
  TickClock clock;
  CHECK(clock.advance(5) == TickClock::most_per_frame);
  CHECK(clock.advance(0) == 0);
}

}  // namespace toepoke
