#include "match/referee/clock.hpp"

#include <algorithm>

namespace toepoke {
namespace {

constexpr double spent_shot = 8;  // m/s towards the goal

}  // namespace

Tick half_ends_at(const MatchSetup& setup, int half) {
  const Tick extra = to_ticks(to_seconds(setup.half_length) * setup.tuning.referee.extra_time);
  return std::min(half, 2) * setup.half_length + std::max(half - 2, 0) * extra;
}

bool time_is_up(const Match& match) { return match.referee.clock >= half_ends_at(*match.setup, match.referee.half); }

bool shot_is_in_the_air(const Match& match) {
  if (match.last_play.kind != TouchKind::Shot) return false;
  const double end = match.attacks(match.players[match.last_play.player].side);
  return match.ball.now().vel.x * end > spent_shot || match.ball.ticks_to_goal(match.pitch(), end);
}

}  // namespace toepoke
