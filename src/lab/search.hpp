// A search for better tunables by self-play, a round of matches at a time.
//
// It is simultaneous perturbation (Spall, 1992). Each match nudges every tunable up or down at random, and each then
// moves a little the way that did better. One match says almost nothing, so optimisers that trust each measurement,
// as NLopt's and GSL's do, would chase the luck.
#pragma once

#include "files/yaml.hpp"
#include "lab/figures.hpp"
#include "lab/points.hpp"

namespace toepoke::lab {

// So much of a figure in each match.
struct Target {
  std::size_t figure = 0;  // among figure_names
  double value = 0;
};

class Search {
 public:
  static constexpr int matches_in_a_round = 32;

  struct Plan {
    GameSetup start;                // both sides have the tunables that it starts from
    std::vector<Tunable> tunables;  // to be searched, at those values
    std::optional<Target> target;   // with none, it is for points
    std::uint64_t seed = 1;
  };

  explicit Search(Plan plan);

  // The same for any number of jobs.
  void play_round(int jobs);
  [[nodiscard]] int matches_played() const { return rounds_ * matches_in_a_round; }
  // In the last round.
  [[nodiscard]] double mean_figure() const { return mean_figure_; }

  // Those that have moved further than luck would take them.
  [[nodiscard]] std::vector<Tunable> findings() const;

  // What was found, against the start. In both of these it is `home`.
  struct Trial {
    Points points;
    BySide<Mean> figure;
    Mean squared_gap;  // between those two, in each match
  };
  // On seeds that the search never uses, each played both ways round.
  void add_to(Trial& trial, int matches, int jobs) const;
  [[nodiscard]] bool is_confirmed(const Trial& trial) const;

  [[nodiscard]] std::string progress_text() const;
  // Throws FileError, also for the progress of a different search.
  void resume(const files::Yaml& progress);

 private:
  struct Knob {
    double value = 0;
    double evidence = 0;  // for raising it
  };

  [[nodiscard]] std::vector<Tunable> nudged(std::span<const double> ways, double by) const;
  [[nodiscard]] Measured play(std::span<const Tunable> ours, std::span<const Tunable> theirs, std::uint64_t seed,
                              Side side) const;
  [[nodiscard]] std::vector<double> rewards_for(std::span<const Measured> results);
  [[nodiscard]] std::string description() const;

  Plan plan_;
  std::vector<Knob> knobs_;
  double luck_ = 0;  // the variance of each knob's evidence, if it did nothing
  int rounds_ = 0;
  double mean_figure_ = 0;
};

}  // namespace toepoke::lab
