// "Is it better?": whole matches on other threads, one side's tunables against the same as they were loaded.
//
// Each seed is played twice, with the edits first at home and then away, so that neither the teams nor the kick-off
// count for anything.
#pragma once

#include <mutex>
#include <thread>

#include "lab/figures.hpp"
#include "lab/points.hpp"
#include "overlay/workbench/dials.hpp"

namespace toepoke::overlay {

class Contest {
 public:
  // In all of these the edits are `home`.
  struct Standing {
    struct Figure {
      BySide<Mean> mean;
      Mean squared_gap;

      // The gap between the two is more than luck would make, 19 times in 20.
      [[nodiscard]] bool differs() const;
    };

    lab::Points points;
    std::array<Figure, lab::figure_names.size()> figures;
    BySide<lab::HeatMap> ball;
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
  void play(int number, const std::stop_token& stop);

  Dials dials_;
  Side side_;
  int matches_;
  std::vector<std::shared_ptr<const GameSetup>> setups_;  // with the edits at home, and away
  mutable std::mutex mutex_;
  Standing standing_;
  std::jthread worker_;  // last, so that it stops first
};

}  // namespace toepoke::overlay
