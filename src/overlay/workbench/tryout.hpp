// "Try them all": each option of a decision is played many times, on other threads and in copies of the game.
#pragma once

#include <mutex>
#include <thread>

#include "foresight/outcome.hpp"
#include "overlay/workbench/notebook.hpp"

namespace toepoke::overlay {

class Tryout {
 public:
  static constexpr int tries = 32;

  struct Result {
    Mean kept;
    Mean shot;
    Mean goal;
    Mean worth;
    std::vector<foresight::Outcome> outcomes;
  };

  // `then` is the game in which he was about to make it. Destroying it abandons the rest.
  Tryout(const Game& then, Decision decision, int jobs);

  [[nodiscard]] const Decision& decision() const { return decision_; }
  // So far, in the order of his options.
  [[nodiscard]] std::vector<Result> results() const;
  // From 0 to 1.
  [[nodiscard]] double progress() const;

 private:
  void play(int number);

  Decision decision_;
  foresight::Choice choice_;
  mutable std::mutex mutex_;
  std::vector<Result> results_;
  int played_ = 0;
  std::jthread worker_;  // last, so that it stops first
};

}  // namespace toepoke::overlay
