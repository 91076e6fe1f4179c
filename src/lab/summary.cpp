#include "lab/summary.hpp"

#include <fmt/format.h>

namespace toepoke::lab {
namespace {

constexpr std::array<std::string_view, Summary::figure_count> titles{"score",
                                                                     "shots",
                                                                     "on target",
                                                                     "passes",
                                                                     "completed",
                                                                     "tackles",
                                                                     "possession",
                                                                     "saves",
                                                                     "corners",
                                                                     "fouls",
                                                                     "offsides",
                                                                     "yellows",
                                                                     "reds",
                                                                     "width with the ball, m",
                                                                     "depth without it, m",
                                                                     "ball won at, m",
                                                                     "balls won"};
// Only the first few have a column of their own.
constexpr std::size_t columns = 7;

std::array<double, Summary::figure_count> figures_of(const Game& game, Side side) {
  const TeamStatistics& team = game.statistics()[side];
  const auto count = [](int number) { return static_cast<double>(number); };
  return {count(game.match().referee.score[side]),
          count(team.shots),
          count(team.on_target),
          count(team.passes),
          count(team.completed),
          count(team.tackles),
          100 * game.statistics().possession_share(side),
          count(team.saves),
          count(team.corners),
          count(team.fouls),
          count(team.offsides),
          count(team.yellows),
          count(team.reds),
          team.width.value(),
          team.depth.value(),
          team.won_at.value(),
          count(team.won_at.samples)};
}

std::string cell(double home, double away, int decimals) {
  return fmt::format("{0:>6.{2}f}-{1:<6.{2}f}", home, away, decimals);
}

// Nothing, if the score says it all.
std::string how_it_was_settled(const Game& game) {
  const Referee& referee = game.match().referee;
  const BySide<Team>& teams = game.setup().match.teams;
  if (const auto loser = referee.abandoned_by) {
    return fmt::format("{} win by forfeit: {} had too few players", teams[other(*loser)].name, teams[*loser].name);
  }
  if (!referee.shootout) return "";
  const ShootoutScore& shootout = *referee.shootout;
  const std::string lot = shootout.won_by_lot ? fmt::format(", {} win by lot", teams[*shootout.won_by_lot].name) : "";
  return fmt::format("{}-{} on penalties{}", shootout.goals.home, shootout.goals.away, lot);
}

}  // namespace

std::string Summary::heading(const GameSetup& setup) {
  std::string text = fmt::format("{} v {}, {}\n{:>6}", setup.match.teams.home.name, setup.match.teams.away.name,
                                 setup.match.mode.id, "seed");
  for (std::size_t column = 0; column < columns; ++column) text += fmt::format("{:^13}", titles.at(column));
  return text + "\n";
}

std::string Summary::add(const Game& game) {
  const Referee& referee = game.match().referee;
  const BySide<std::array<double, figure_count>> figures{figures_of(game, Side::Home), figures_of(game, Side::Away)};
  std::string text = fmt::format("{:>6}", game.seed());
  for (std::size_t figure = 0; figure < figure_count; ++figure) {
    for (const Side side : both_sides) totals_.at(figure)[side] += figures[side].at(figure);
    if (figure < columns) text += cell(figures.home.at(figure), figures.away.at(figure), 0);
  }
  points_.add(referee.winner());
  return text + how_it_was_settled(game) + "\n";
}

std::string Summary::footing() const {
  const int matches = points_.matches();
  if (matches < 2) return "";
  std::string text = "  mean";
  for (std::size_t figure = 0; figure < figure_count; ++figure) {
    if (figure >= columns) text += fmt::format("\n{:>24}", titles.at(figure));
    text += cell(totals_.at(figure).home / matches, totals_.at(figure).away / matches, 1);
  }
  const auto [lowest, highest] = points_.interval();
  return text + fmt::format("\nhome won {}, drew {}, lost {}: {:.1f}% of the points (95% interval {:.1f} to {:.1f})\n",
                            points_.wins.home, points_.draws, points_.wins.away, 100 * points_.share(), 100 * lowest,
                            100 * highest);
}

}  // namespace toepoke::lab
