// Each big system of the AI earns its place: a side plays worse without it.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include "strength/series.hpp"

namespace toepoke::testing {

namespace {

// Of the side that has the system switched off, and of its opponent in the same matches.
BySide<double> without(const std::string& name, Tunable SystemSwitches::* system, BySide<Mean> Series::* figure) {
  GameSetup setup = fixture("classic", "normal", "normal");
  (setup.ai.home.systems.*system).value = 0;
  const Series series = play(setup, 200);
  const BySide<double> means{(series.*figure).home.value(), (series.*figure).away.value()};
  share(fmt::format("without {}: {:.1f} against {:.1f}", name, means.home, means.away), series);
  return means;
}

}  // namespace

TEST_CASE("systems: a side whose shape does not follow the ball is outshot" * long_series()) {
  const auto shots = without("shape", &SystemSwitches::shape, &Series::shots);
  CHECK(shots.home < shots.away);
}

TEST_CASE("systems: a side that does not swap spots leaves a bigger hole behind a defender who is upfield" *
          long_series()) {
  const auto hole = without("swapping", &SystemSwitches::swapping, &Series::hole);
  CHECK(hole.home > hole.away);
}

TEST_CASE("systems: a side that does not mark is outshot" * long_series()) {
  const auto shots = without("marking", &SystemSwitches::marking, &Series::shots);
  CHECK(shots.home < shots.away);
}

TEST_CASE("systems: a side that does not support completes fewer passes" * long_series()) {
  const auto passes = without("support", &SystemSwitches::support, &Series::completed);
  CHECK(passes.home < passes.away);
}

TEST_CASE("systems: without support, or without swapping, a side takes at most 45% of the points" * long_series()) {
  for (const auto system : {&SystemSwitches::support, &SystemSwitches::swapping}) {
    GameSetup setup = fixture("classic", "normal", "normal");
    Tunable& off = setup.ai.home.systems.*system;
    off.value = 0;
    CHECK(share(off.path, play(setup, 400)) <= 0.45);
  }
}

TEST_CASE("systems: a side that makes no runs is outshot" * long_series()) {
  const auto shots = without("runs", &SystemSwitches::runs, &Series::shots);
  CHECK(shots.home < shots.away);
}

}  // namespace toepoke::testing
