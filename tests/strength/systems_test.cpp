// Each big system of the AI earns its place: a side plays worse without it.
#include <doctest/doctest.h>

#include "strength/series.hpp"

namespace toepoke::testing {

TEST_CASE("systems: a side with one switched off loses to a side with all of them") {
  using Switch = std::pair<const char*, Tunable SystemSwitches::*>;
  double total = 0;
  for (const auto& [name, system] : {Switch{"shape", &SystemSwitches::shape},
                                     {"swapping", &SystemSwitches::swapping},
                                     {"marking", &SystemSwitches::marking},
                                     {"support", &SystemSwitches::support},
                                     {"runs", &SystemSwitches::runs}}) {
    GameSetup setup = fixture("classic", "normal", "normal");
    (setup.ai.home.systems.*system).value = 0;
    const double taken = share(std::string{"without "} + name, play(setup, 8));
    if (full_run()) CHECK(taken < 0.5);
    total += taken;
  }
  CHECK(total / 5 < 0.45);
}

}  // namespace toepoke::testing
