// The score of a shoot-out, and when it is settled.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "match/side.hpp"

namespace toepoke {

struct ShootoutScore {
  static constexpr int kicks_each = 5;

  BySide<int> taken;
  BySide<int> goals;
  BySide<std::uint32_t> latest;  // a bit for each kick that scored; the lowest is the last one taken
  Side kicks_first = Side::Home;
  std::optional<Side> won_by_lot;  // when it has gone on too long, and is still level

  void record(Side side, bool scored) {
    ++taken[side];
    goals[side] += scored ? 1 : 0;
    latest[side] = latest[side] << 1U | (scored ? 1U : 0U);
  }

  [[nodiscard]] Side next_to_kick() const { return taken.home == taken.away ? kicks_first : other(kicks_first); }

  // As soon as one side cannot catch up: within the five kicks, or else within this round.
  [[nodiscard]] std::optional<Side> winner() const {
    const int rounds = std::max({kicks_each, taken.home, taken.away});
    for (const Side side : both_sides) {
      if (goals[side] > goals[other(side)] + rounds - taken[other(side)]) return side;
    }
    return won_by_lot;
  }
};

// Of a whole match as it stands; nobody, for a draw.
inline std::optional<Side> match_winner(BySide<int> score, const std::optional<ShootoutScore>& shootout,
                                        std::optional<Side> abandoned_by) {
  if (abandoned_by) return other(*abandoned_by);
  if (score.home != score.away) return score.home > score.away ? Side::Home : Side::Away;
  return shootout ? shootout->winner() : std::nullopt;
}

}  // namespace toepoke
