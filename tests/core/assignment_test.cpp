// The Hungarian algorithm, against trying every way.
#include "core/assignment.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "core/random.hpp"

namespace toepoke::testing {

TEST_CASE("no way of sharing out the jobs is cheaper than the assignment") {
  Random random{1};
  for (int round = 0; round < 200; ++round) {
    Costs costs{.workers = random.below(6)};
    costs.jobs = costs.workers + random.below(3);
    for (auto& row : costs.of) std::ranges::generate(row, [&] { return random.below(9) - 3; });
    const auto total = [&](const auto& jobs) {
      double sum = 0;
      for (int worker = 0; worker < costs.workers; ++worker) sum += costs.of.at(worker).at(jobs[worker]);
      return sum;
    };

    std::vector<int> jobs(costs.jobs);
    std::iota(jobs.begin(), jobs.end(), 0);
    double cheapest = total(jobs);
    while (std::ranges::next_permutation(jobs).found) cheapest = std::min(cheapest, total(jobs));

    auto chosen = cheapest_assignment(costs);
    CHECK(total(chosen) == cheapest);
    std::ranges::sort(chosen);
    CHECK(std::ranges::adjacent_find(chosen) == chosen.end());
  }
}

}  // namespace toepoke::testing
