#pragma once

#include <doctest/doctest.h>

#include "catalogue/match_options.hpp"
#include "game/hash.hpp"
#include "overlay/workbench/workbench.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {

// A game on an open workbench, ticked as the match screen does it.
struct Benched {
  MatchLoop loop;
  const Game& game = loop.game();
  overlay::Workbench bench;

  explicit Benched(const catalogue::MatchOptions& options = {},
                   overlay::Workbench::Rights rights = overlay::Workbench::Rights::Change)
      : loop{std::make_shared<const GameSetup>(catalogue::load_setup(options)), 1}, bench{loop, rights} {
    bench.open();
  }

  // Stops early if the bench does.
  void run_to(Tick tick, const std::function<Pads(Tick)>& pads_at = {}) {
    bench.pause(false);
    while (bench.now() < tick) {
      const Pads pads = pads_at ? pads_at(bench.now()) : Pads{};
      if (!bench.lets_play(pads)) return;
      bench.tick(pads);
    }
  }

  [[nodiscard]] std::uint64_t hash() const { return hash_of(game); }

  [[nodiscard]] const overlay::Dial& dial(std::string_view path) const {
    const std::vector<overlay::Dial>& dials = bench.dials().all();
    const auto found = std::ranges::find(dials, path, [](const overlay::Dial& each) { return each.about.path; });
    REQUIRE(found != dials.end());
    return *found;
  }
};

}  // namespace toepoke::testing
