#include "lab/summary.hpp"

#include <fmt/core.h>

namespace toepoke {

std::string Summary::heading(const GameSetup& setup) {
  std::string text = fmt::format("{} v {}, {}\n{:>6}", setup.match.teams.home.name, setup.match.teams.away.name,
                                 setup.match.mode.id, "seed");
  for (const char* title : {"score", "shots", "on target", "passes", "completed", "tackles", "possession"}) {
    text += fmt::format("{:^13}", title);
  }
  return text + "\n";
}

std::string Summary::row(const std::string& label, const Figures& figures, int decimals) {
  std::string text = fmt::format("{:>6}", label);
  for (const BySide<double>& figure : figures)
    text += fmt::format("{0:>6.{2}f}-{1:<6.{2}f}", figure.home, figure.away, decimals);
  return text + "\n";
}

std::string Summary::add(const Game& game) {
  const BySide<int>& score = game.match().referee.score;
  Figures figures;
  for (const Side side : both_sides) {
    const TeamStatistics& team = game.statistics()[side];
    const std::array counts{score[side], team.shots, team.on_target, team.passes, team.completed, team.tackles};
    for (std::size_t column = 0; column < counts.size(); ++column) figures.at(column)[side] = counts.at(column);
    figures.back()[side] = 100 * game.statistics().possession_share(side);
    for (std::size_t column = 0; column < figures.size(); ++column)
      totals_.at(column)[side] += figures.at(column)[side];
    if (score[side] > score[other(side)]) ++wins_[side];
  }
  ++matches_;
  return row(std::to_string(game.seed()), figures, 0);
}

std::string Summary::footing() const {
  if (matches_ < 2) return "";
  Figures means = totals_;
  for (BySide<double>& figure : means) figure = {figure.home / matches_, figure.away / matches_};
  return row("mean", means, 1) +
         fmt::format("home won {}, drew {}, lost {}\n", wins_.home, matches_ - wins_.home - wins_.away, wins_.away);
}

}  // namespace toepoke
