#include "people/report.hpp"

#include "core/scalar.hpp"
#include "game/game.hpp"
#include "people/ratings.hpp"

namespace toepoke::people {

Score score_of(const Game& game) { return {game.match().referee.score, game.match().referee.winner()}; }

Report report_of(const Game& game, BySide<int> side_handicaps) {
  Report report{.score = score_of(game), .edge = edge_of(game.setup().match.teams, side_handicaps)};
  constexpr double telling = 120;  // s of play
  constexpr double least_weight = 0.25;
  report.weight = between(to_seconds(game.match().referee.clock) / telling, least_weight, 1);
  for (const Seat& seat : game.seats()) {
    const auto& [side, assists, handicap, who] = seat.setup;
    const Tallies::Entry& entry = game.tallies()[who];
    if (2 * entry.played[side] >= game.match().referee.clock)
      report.sides[side].push_back({who.id, handicap, entry.tally});
  }
  return report;
}

}  // namespace toepoke::people
