// Plays a competition's ties on other threads, while the caller gets on with drawing.
#pragma once

#include <mutex>
#include <thread>

#include "saves/campaign.hpp"

namespace toepoke::lab {

class Matchday {
 public:
  struct Tie {
    int fixture = 0;
    std::optional<BySide<int>> score;  // once it has kicked off
    double played = 0;                 // from 0 to 1
    std::optional<MatchReport> report;
  };

  struct Booked {
    int fixture = 0;
    std::shared_ptr<const GameSetup> setup;
    std::uint64_t seed = 1;
  };

  // The results are the same for any number of jobs. Destroying it abandons the rest.
  Matchday(std::vector<Booked> matches, int jobs);
  // Throws as `setup_for` does.
  Matchday(const saves::Campaign& campaign, std::span<const int> fixtures, int jobs, const catalogue::DataFiles& files);

  [[nodiscard]] std::vector<Tie> ties() const;

 private:
  [[nodiscard]] std::optional<std::size_t> take_next();
  void play(std::size_t tie, const std::stop_token& stop);

  std::vector<Booked> matches_;
  mutable std::mutex mutex_;  // for the next two
  std::vector<Tie> ties_;
  std::size_t started_ = 0;
  std::vector<std::jthread> workers_;  // last, so that they stop first
};

}  // namespace toepoke::lab
