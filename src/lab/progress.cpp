#include "lab/progress.hpp"

#include <cstdio>

#include <fmt/format.h>

namespace toepoke::lab {
namespace {

constexpr std::chrono::seconds between_reports{10};

}  // namespace

void Progress::one_more_done() {
  const Clock::time_point now = Clock::now();
  if (++done_ == total_ || now - last_said_ < between_reports) return;
  last_said_ = now;
  const std::chrono::duration<double> left = (now - began_) / done_ * (total_ - done_);
  fmt::print(stderr, "{} of {} matches played, about {:.0f} s to go\n", done_, total_, left.count());
}

}  // namespace toepoke::lab
