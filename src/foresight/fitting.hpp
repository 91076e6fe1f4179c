// Fits a value model to what happened in some matches.
#pragma once

#include <vector>

#include "foresight/value_model.hpp"

namespace toepoke::foresight {

// A match as moments of it, in order. A listener.
class Record {
 public:
  struct Sample {
    Features features;
    Tick clock = 0;
    std::optional<Side> goal;   // that came before the next sample,
    Tick goal_at = 0;           // by the same clock
    bool ends_a_spell = false;  // with that goal, or with a half
  };

  void hear(const Match& match);

  [[nodiscard]] const std::vector<Sample>& samples() const { return samples_; }

  // For each sample, what followed. With a network, it is what the network makes of the next few seconds, which
  // has the same mean and far less luck in it.
  [[nodiscard]] std::vector<Prospects> outcomes(const Network* network = nullptr) const;

 private:
  std::vector<Sample> samples_;
};

// The same records give the same network.
Network fit_network(std::span<const Record> records);

struct Attempt {
  double rating = 0;
  bool his_best = false;
  bool came_off = false;
};

ChanceCurve fit_curve(std::span<const Attempt> attempts);

}  // namespace toepoke::foresight
