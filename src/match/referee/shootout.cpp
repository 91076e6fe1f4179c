#include "match/referee/shootout.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

#include "match/referee/line_up.hpp"
#include "match/referee/set_piece.hpp"

namespace toepoke {
namespace {

constexpr double end = 1;
constexpr Tick longest_kick = 4 * ticks_per_second;

// Whoever takes the penalties first, then the strikers, and the keeper last.
PerPlayer<PlayerIndex> kickers_of(const Match& match, Side side) {
  PerPlayer<PlayerIndex> kickers;
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    if (match.plays_for(index, side) && !match.players[index].still) kickers.push_back(index);
  }
  std::ranges::sort(kickers, std::greater{}, [&](PlayerIndex index) {
    const Player& player = match.players[index];
    return std::tuple{!player.keeper() && player.orders.takes(DeadBall::Penalties), player.role, index};
  });
  return kickers;
}

// The larger side leaves out its last outfield players, so that both come round to their best kickers together.
PlayerIndex next_kicker(const PerPlayer<PlayerIndex>& kickers, int opponents, int kicks_taken) {
  const int taking_part = opponents == 0 ? kickers.size() : std::min(kickers.size(), opponents);
  const int turn = kicks_taken % taking_part;
  return kickers[turn == taking_part - 1 ? kickers.size() - 1 : turn];
}

Side toss_a_coin(Match& match) { return match.random.chance(0.5) ? Side::Home : Side::Away; }

bool cannot_go_in(const Match& match) {
  const Ball& ball = match.ball.now();
  const bool spent = ball.vel.x * end <= 0 && !match.ball.ticks_to_goal(match.pitch(), end);
  return spent || match.held_by != nobody || ball.hit == Obstacle::Wall || match.pitch().is_out(ball.pos.xy()) ||
         match.tick - match.last_play.tick > longest_kick;
}

}  // namespace

void set_up_shootout_kick(Match& match) {
  Referee& referee = match.referee;
  if (!referee.shootout) referee.shootout = ShootoutScore{.kicks_first = toss_a_coin(match)};
  const Side side = referee.shootout->next_to_kick();
  const PerPlayer<PlayerIndex> kickers = kickers_of(match, side);
  const PerPlayer<PlayerIndex> defenders = kickers_of(match, other(side));
  if (kickers.empty()) return;

  // Where there are no keepers, the last man goes in goal.
  if (!defenders.empty() && match.keeper_of(other(side)) == nobody) {
    match.players[defenders[defenders.size() - 1]].role = Role::Keeper;
  }
  referee.home_attacks = side == Side::Home ? end : -end;
  const RestartAwarded award{RestartKind::Penalty, side, match.pitch().penalty_spot(end)};
  award_set_piece(match, award, next_kicker(kickers, defenders.size(), referee.shootout->taken[side]));
  place_the_ball(match, award.spot);
  line_up_for_shootout_kick(match);
  referee.set_piece->ready_at = match.tick;
}

std::optional<ShootoutKick> settle_shootout_kick(Match& match) {
  Referee& referee = match.referee;
  const bool scored = match.held_by == nobody && match.pitch().in_goal(match.ball.now().pos, end);
  if (!scored && !cannot_go_in(match)) return std::nullopt;
  const SetPiece kick = *std::exchange(referee.just_taken, std::nullopt);
  ShootoutScore& score = *referee.shootout;
  score.record(kick.award.side, scored);
  const bool too_long = std::min(score.taken.home, score.taken.away) >= match.setup->tuning.referee.shootout_rounds;
  if (too_long && !score.winner()) score.won_by_lot = toss_a_coin(match);
  match.events.push_back(ShootoutKick{kick.taker, scored});
  return ShootoutKick{kick.taker, scored};
}

}  // namespace toepoke
