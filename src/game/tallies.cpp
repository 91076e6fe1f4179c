#include "game/tallies.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace toepoke {
namespace {

struct Merit {
  int Tally::* count;
  double worth;
};

constexpr auto merits = std::to_array<Merit>({{&Tally::goals, 1.5},
                                              {&Tally::assists, 1},
                                              {&Tally::saves, 0.6},
                                              {&Tally::tackles, 0.2},
                                              {&Tally::shots, 0.05},
                                              {&Tally::passes, 0.05},
                                              {&Tally::fouls, -0.3},
                                              {&Tally::own_goals, -1.5}});

int marker_on(const PerSeat<Seat>& seats, PlayerIndex player) {
  const Seat* const seat = std::ranges::find(seats, player, &Seat::player);
  return seat == seats.end() ? no_marker : seat->setup.who.marker;
}

}  // namespace

double mark_for(const Tally& tally, Side side, std::optional<Side> winner) {
  constexpr double ordinary = 6;
  constexpr double halfway_to_ten = 4;  // in merit
  double merit = 0;
  if (winner) merit = winner == side ? 1 : -1;
  for (const auto& [count, worth] : merits) merit += tally.*count * worth;
  return std::round(10 * (ordinary + (10 - ordinary) * merit / (std::abs(merit) + halfway_to_ten))) / 10;
}

void Tallies::welcome(const Identity& who) {
  if (Entry& entry = entries_.at(who.marker); entry.id != who.id) entry = {who.id};
}

void Tallies::add(int marker, int Tally::* count) {
  if (marker != no_marker) ++(entries_.at(marker).tally.*count);
}

void Tallies::count(const Match& match, const PerSeat<Seat>& seats) {
  if (seats.empty()) return;
  // Penalties are no part of a match's figures, unless they are all there is.
  if (match.referee.shootout && !match.setup->party.shootout_only) return;

  for (const Event& event : match.events) {
    if (const auto* touch = std::get_if<Touch>(&event)) count_touch(match, *touch, marker_on(seats, touch->player));
    if (const auto* goal = std::get_if<Goal>(&event)) count_goal(match, *goal);
    if (const auto* kick = std::get_if<ShootoutKick>(&event)) count_shootout_kick(match, *kick);
    if (const auto* foul = std::get_if<Foul>(&event)) add(marker_on(seats, foul->player), &Tally::fouls);
    const auto* rebound = std::get_if<Rebound>(&event);
    if (rebound && rebound->from == Obstacle::Frame && match.last_touch.kind == TouchKind::Shot)
      add(latest_[match.last_touch.by.side].marker, &Tally::woodwork);
    if (std::holds_alternative<RestartAwarded>(event)) {
      latest_ = {};
      passer_ = {no_marker, no_marker};
    }
  }

  const Side shooters = match.last_play.by.side;
  const bool on_target = match.last_play.kind == TouchKind::Shot && match.referee.ball_is_live() &&
                         match.ball.ticks_to_goal(match.pitch(), match.attacks(shooters));
  going_in_ = on_target ? std::optional{shooters} : std::nullopt;
  if (!match.referee.game_is_on()) return;
  for (const Seat& seat : seats) ++entries_.at(seat.setup.who.marker).played[seat.setup.side];
}

void Tallies::count_touch(const Match& match, const Touch& touch, int marker) {
  const Side side = match.players[touch.player].side;
  const bool stopped = going_in_ == other(side) && !match.ball.ticks_to_goal(match.pitch(), -match.attacks(side));
  if (stopped) add(marker, &Tally::saves);
  if (touch.kind == TouchKind::Shot && !match.referee.shootout) add(marker, &Tally::shots);
  if (touch.kind == TouchKind::Tackle) add(marker, &Tally::tackles);

  const Toucher before = std::exchange(latest_[side], {marker, touch.player, touch.kind});
  if (before.player != touch.player) {
    passer_[side] = is_pass(before.kind) ? before.marker : no_marker;
    add(passer_[side], &Tally::passes);
  }
  // A move that they have broken up has no assist, and a pass that they have cut out was not good.
  if (touch.kind == TouchKind::Deflection || touch.kind == TouchKind::Save) return;
  latest_[other(side)].kind = TouchKind::Deflection;
  passer_[other(side)] = no_marker;
}

void Tallies::count_goal(const Match& match, const Goal& goal) {
  last_scorer_ = goal.by ? latest_[goal.by->side].marker : no_marker;
  if (goal.own) {
    add(last_scorer_, &Tally::own_goals);
    return;
  }
  // Control follows a pass, and nobody makes his own goal.
  if (passer_[goal.side] != last_scorer_) add(passer_[goal.side], &Tally::assists);
  if (last_scorer_ == no_marker) return;
  Tally& tally = entries_.at(last_scorer_).tally;
  ++tally.goals;
  if (latest_[goal.side].kind != TouchKind::Shot) ++tally.shots;
  const double range = distance(match.scored_from, match.goal_attacked_by(goal.side));
  tally.longest_goal = std::max(tally.longest_goal, static_cast<int>(range));
}

void Tallies::count_shootout_kick(const Match& match, const ShootoutKick& kick) {
  const Toucher& kicker = latest_[match.players[kick.player].side];
  add(kicker.marker, &Tally::shots);
  if (kick.scored) add(kicker.marker, &Tally::goals);
}

}  // namespace toepoke
