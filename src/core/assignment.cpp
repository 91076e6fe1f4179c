#include "core/assignment.hpp"

#include <limits>

namespace toepoke {
namespace {

constexpr int none = -1;

// Workers join one at a time. Each takes the cheapest chain of hand-overs that ends at a free job; the prices keep
// every step of such a chain from costing less than nothing, so that the search for it can be greedy.
class Market {
 public:
  explicit Market(const Costs& costs) : costs_{costs} { holder_.fill(none); }

  void add(int newcomer) {
    PerJob<double> slack;
    PerJob<int> reached_from{};
    PerJob<bool> in_chain{};
    slack.fill(std::numeric_limits<double>::max());

    const int start = costs_.jobs;  // a job of no account, for him to hand over
    holder_[start] = newcomer;
    int job = start;
    while (holder_[job] != none) {
      in_chain[job] = true;
      const int worker = holder_[job];
      const double wage = wage_[worker];
      int next = none;
      double least = 0;
      for (int other = 0; other < costs_.jobs; ++other) {
        if (in_chain[other]) continue;
        const double cost = costs_.of[worker][other] - wage - price_[other];
        if (cost < slack[other]) {
          slack[other] = cost;
          reached_from[other] = job;
        }
        if (next == none || slack[other] < least) {
          next = other;
          least = slack[other];
        }
      }
      reprice(least, in_chain, slack);
      job = next;
    }
    for (; job != start; job = reached_from[job]) holder_[job] = holder_[reached_from[job]];
  }

  [[nodiscard]] int holder_of(int job) const { return holder_[job]; }

 private:
  template <class T>
  using PerJob = std::array<T, most_jobs + 1>;

  void reprice(double by, const PerJob<bool>& in_chain, PerJob<double>& slack) {
    for (int job = 0; job <= costs_.jobs; ++job) {
      if (in_chain[job]) {
        wage_[holder_[job]] += by;
        price_[job] -= by;
      } else {
        slack[job] -= by;
      }
    }
  }

  const Costs& costs_;
  PerJob<int> holder_{};
  PerJob<double> price_{};
  std::array<double, most_jobs> wage_{};
};

}  // namespace

FixedVector<int, most_jobs> cheapest_assignment(const Costs& costs) {
  assert(costs.workers <= costs.jobs && costs.jobs <= most_jobs);
  Market market{costs};
  for (int worker = 0; worker < costs.workers; ++worker) market.add(worker);

  FixedVector<int, most_jobs> jobs{costs.workers};
  for (int job = 0; job < costs.jobs; ++job) {
    if (market.holder_of(job) != none) jobs[market.holder_of(job)] = job;
  }
  return jobs;
}

}  // namespace toepoke
