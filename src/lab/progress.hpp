// Says how a long run is going, on standard error. A run that is over in a few seconds says nothing.
#pragma once

#include <chrono>

namespace toepoke::lab {

class Progress {
 public:
  explicit Progress(int total) : total_{total} {}

  void one_more_done();

 private:
  using Clock = std::chrono::steady_clock;

  int total_;
  int done_ = 0;
  Clock::time_point began_ = Clock::now();
  Clock::time_point last_said_ = began_;
};

}  // namespace toepoke::lab
