#include "match/referee/offside.hpp"

#include <algorithm>

#include "match/referee/set_piece.hpp"

namespace toepoke {

double offside_line(const Match& match, Side attackers, Vec2 ball) {
  const double forward = match.attacks(attackers);
  const auto& restart = match.referee.restart();
  const bool exempt = restart && restart->award.side == attackers && !has_offside(restart->award.kind);

  int opponents = 0;
  double last = 0;
  double second_last = 0;
  for (const Player& player : match.players) {
    if (player.side == attackers || player.sent_off) continue;
    ++opponents;
    second_last = std::max(second_last, std::min(last, player.pos.x * forward));
    last = std::max(last, player.pos.x * forward);
  }
  if (!match.setup->mode.laws.offside || exempt || opponents < 2) return match.pitch().length;
  return std::max(second_last, ball.x * forward);
}

void note_offside_positions(Match& match, const Touch& touch) {
  const Side side = match.players[touch.player].side;
  const double forward = match.attacks(side);
  const double line = offside_line(match, side, touch.ball.xy());
  const bool deliberate = touch.kind != TouchKind::Save && touch.kind != TouchKind::Deflection;

  OffsidePositions& positions = match.referee.offside;
  if (positions.empty()) positions = OffsidePositions{match.players.size()};
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    const Player& player = match.players[index];
    if (player.side == side || deliberate) positions[index].reset();
    const bool beyond = player.pos.x * forward > line + match.setup->tuning.referee.level_within;
    if (player.side == side && index != touch.player && beyond)
      positions[index] = Offside{index, player.pos, line * forward};
  }
}

}  // namespace toepoke
