// "Is it better?": whole matches on other threads, one side's edited tunables against the same as they were loaded.
//
// Each seed is played twice, with the edits first at home and then away, so that neither the teams nor the kick-off
// count for anything.
#pragma once

#include <mutex>
#include <thread>

#include "lab/points.hpp"
#include "overlay/workbench/dials.hpp"

namespace toepoke::overlay {

class Contest {
 public:
  // In both of these the edits are `home`.
  struct Standing {
    lab::Points points;
    BySide<int> goals;
  };

  // The standing at the end is the same for any number of jobs. Destroying it abandons the rest.
  Contest(GameSetup setup, const Dials& dials, Side edited, int matches, int jobs);

  [[nodiscard]] Standing standing() const;
  // Whose edits are on trial, and how many.
  [[nodiscard]] Side side() const { return side_; }
  [[nodiscard]] int edits() const { return dials_.own_edits(side_); }
  [[nodiscard]] int matches() const { return matches_; }
  [[nodiscard]] bool finished() const { return standing().points.matches() == matches_; }
  // That side's dials have been turned since it began.
  [[nodiscard]] bool is_outdated(const Dials& dials) const;

 private:
  void work(int first, int stride, const std::stop_token& stop);

  Dials dials_;
  Side side_;
  int matches_;
  std::vector<std::shared_ptr<const GameSetup>> setups_;  // with the edits at home, and away
  mutable std::mutex mutex_;
  Standing standing_;
  std::vector<std::jthread> workers_;  // last, so that they stop first
};

}  // namespace toepoke::overlay
