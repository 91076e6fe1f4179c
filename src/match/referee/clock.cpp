#include "match/referee/clock.hpp"

#include <algorithm>

namespace toepoke {
namespace {

constexpr double spent_shot = 8;                                      // m/s towards the goal
constexpr Tick longest_wait_for_a_goal = 10 * 60 * ticks_per_second;  // at each end, and then there are penalties

}  // namespace

Tick half_ends_at(const MatchSetup& setup, int half) {
  const Tick extra = setup.party.next_goal_wins
                         ? longest_wait_for_a_goal
                         : to_ticks(to_seconds(setup.half_length) * setup.tuning.referee.extra_time);
  return std::min(half, 2) * setup.half_length + std::max(half - 2, 0) * extra;
}

bool time_is_up(const Match& match) { return match.referee.clock >= half_ends_at(*match.setup, match.referee.half); }

bool is_the_last_half(const MatchSetup& setup, int half) {
  return setup.has_clock && (half == 2 || (half == last_half_of_extra_time && !setup.party.next_goal_wins));
}

bool goal_has_ended_it(const PartyRules& party, BySide<int> score, int half) {
  if (party.first_to > 0 && std::max(score.home, score.away) >= party.first_to) return true;
  return party.next_goal_wins && half > 2 && score.home != score.away;
}

bool goal_may_be_coming(const Match& match) {
  if (match.ball.ticks_to_goal(match.pitch(), 1) || match.ball.ticks_to_goal(match.pitch(), -1)) return true;
  if (match.last_play.kind != TouchKind::Shot) return false;
  return match.ball.now().vel.x * match.attacks(match.players[match.last_play.player].side) > spent_shot;
}

}  // namespace toepoke
