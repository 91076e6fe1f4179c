// The table that `sim` prints: a row for each match, and the averages.
#pragma once

#include <array>
#include <string>

#include "game/game.hpp"

namespace toepoke {

class Summary {
 public:
  static std::string heading(const GameSetup& setup);

  // Gives the match's row.
  std::string add(const Game& game);

  [[nodiscard]] std::string footing() const;

 private:
  using Figures = std::array<BySide<double>, 7>;

  static std::string row(const std::string& label, const Figures& figures, int decimals);

  Figures totals_{};
  BySide<int> wins_;
  int matches_ = 0;
};

}  // namespace toepoke
