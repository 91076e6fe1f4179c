// The Hungarian algorithm: who should do which job, so that the costs add up to the least.
#pragma once

#include <array>

#include "core/fixed_vector.hpp"

namespace toepoke {

constexpr int most_jobs = 24;

struct Costs {
  int workers = 0;
  int jobs = 0;                                               // at least as many as there are workers
  std::array<std::array<double, most_jobs>, most_jobs> of{};  // [worker][job]
};

// The job of each worker. No job is given twice.
FixedVector<int, most_jobs> cheapest_assignment(const Costs& costs);

}  // namespace toepoke
