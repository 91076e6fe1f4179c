// A match being looked back over on another thread, from the final whistle, so that it is ready when it is asked for.
#pragma once

#include <future>
#include <thread>

#include "lab/review.hpp"

namespace toepoke::screens {

class Reviewing {
 public:
  // Destroying it abandons the work.
  explicit Reviewing(const MatchLog& log)
      : worker_{[this, log](const std::stop_token& stop) { promise_.set_value(lab::review_match(log, stop)); }} {}

  // Null until it is ready.
  [[nodiscard]] const lab::Review* review() const {
    return review_.wait_for(std::chrono::seconds{0}) == std::future_status::ready ? &review_.get() : nullptr;
  }

 private:
  std::promise<lab::Review> promise_;
  std::shared_future<lab::Review> review_ = promise_.get_future();
  std::jthread worker_;  // last, so that it stops first
};

}  // namespace toepoke::screens
