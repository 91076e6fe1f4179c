#pragma once

#include <atomic>
#include <future>
#include <vector>

namespace toepoke::lab {

// Calls `work` once for each number below `count`, on that many threads, taking the numbers in order.
template <class Work>
void in_parallel(int count, int jobs, const Work& work) {
  std::atomic<int> taken = 0;
  std::vector<std::future<void>> threads(jobs);
  for (std::future<void>& thread : threads) {
    thread = std::async(std::launch::async, [&] {
      for (int number = taken++; number < count; number = taken++) work(number);
    });
  }
  for (std::future<void>& thread : threads) thread.get();
}

}  // namespace toepoke::lab
