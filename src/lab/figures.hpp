// What one side did in a match: its statistics, how its goals were made, and where it had the ball.
#pragma once

#include <stop_token>

#include "game/game.hpp"

namespace toepoke::lab {

inline constexpr auto figure_names =
    words("goals", "shots", "on_target", "long_shots", "passes", "completed", "crosses", "possession", "tackles",
          "corners", "fouls", "offsides", "goals_from_crosses", "goals_from_set_pieces", "goals_in_behind",
          "goals_from_passes", "goals_from_solo_runs", "goals_from_rebounds");

// Ticks for which it had the ball in each part of the pitch. It attacks towards the last column.
struct HeatMap {
  static constexpr int columns = 18;
  static constexpr int rows = 12;

  std::array<int, std::size_t{columns} * rows> cells{};

  HeatMap& operator+=(const HeatMap& more);
};

struct Figures {
  std::array<double, figure_names.size()> values{};
  HeatMap ball;
};

struct Measured {
  std::optional<Side> winner;
  BySide<Figures> figures;
  int lead = 0;  // the home side's, in goals

  // As if the sides had been the other way round.
  [[nodiscard]] Measured turned() const;
};

// The gap between two sides' means that luck alone stays within, 19 times in 20. `squared_gap` is over the same
// matches.
double gap_by_luck(const BySide<Mean>& means, const Mean& squared_gap);

// A match of the CPU against itself. Nothing if it is stopped.
std::optional<Measured> measure_match(std::shared_ptr<const GameSetup> setup, std::uint64_t seed,
                                      const std::stop_token& stop = {});

}  // namespace toepoke::lab
