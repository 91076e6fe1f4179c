// The table that `sim` prints: a row for each match, then the means that a tuner needs, and who is the better side.
#pragma once

#include <array>
#include <string>

#include "game/game.hpp"
#include "lab/points.hpp"

namespace toepoke::lab {

class Summary {
 public:
  static std::string heading(const GameSetup& setup);

  // Gives the match's row.
  std::string add(const Game& game);

  [[nodiscard]] std::string footing() const;

  static constexpr std::size_t figure_count = 17;

 private:
  std::array<BySide<double>, figure_count> totals_{};
  Points points_;
};

}  // namespace toepoke::lab
