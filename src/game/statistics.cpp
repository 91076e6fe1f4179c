#include "game/statistics.hpp"

#include <utility>

#include "core/scalar.hpp"

namespace toepoke {
namespace {

constexpr double stall_radius = 2;
constexpr Tick shape_sampled_every = 30;

double from_own_line(const Match& match, Side side, Vec2 place) {
  return match.pitch().length / 2 + place.x * match.attacks(side);
}

void credit(FootballerStatistics& footballer, TouchKind kind, bool shot_was_on_target) {
  if (kind == TouchKind::Shot) ++footballer.shots;
  if (is_pass(kind)) ++footballer.passes;
  if (kind == TouchKind::Tackle) ++footballer.tackles;
  if (shot_was_on_target && (kind == TouchKind::Catch || kind == TouchKind::Save)) ++footballer.saves;
}

}  // namespace

void Statistics::count(const Match& match) {
  if (match.referee.shootout) return;
  for (const Event& event : match.events) {
    if (const auto* touch = std::get_if<Touch>(&event)) count_touch(match, *touch);
    if (std::holds_alternative<Aftertouch>(event) && match.last_touch.kind == TouchKind::Shot) follow_shot(match);
    if (const auto* goal = std::get_if<Goal>(&event)) count_goal(match, *goal);
    count_decision(match, event);
  }
  watch_for_stall(match);
  if (match.referee.phase() != Phase::Play) {
    passer_ = shooter_ = nobody;
    owner_.reset();
    shot_on_target_ = false;
  } else if (match.last_play.player != nobody) {
    ++teams_[match.players[match.last_play.player].side].possession;
    for (const Player& player : match.players) of(player.member()).played += player.sent_off ? 0 : 1;
    if (match.tick % shape_sampled_every == 0) measure_shape(match);
  }
}

void Statistics::count_decision(const Match& match, const Event& event) {
  const auto team_of = [&](PlayerIndex index) -> TeamStatistics& { return teams_[match.players[index].side]; };
  if (const auto* foul = std::get_if<Foul>(&event)) ++team_of(foul->player).fouls;
  if (const auto* offside = std::get_if<Offside>(&event)) ++team_of(offside->player).offsides;
  if (const auto* card = std::get_if<Booking>(&event)) {
    const bool red = card->colour == CardColour::Red;
    ++(red ? teams_[card->of.side].reds : teams_[card->of.side].yellows);
    ++(red ? of(card->of).reds : of(card->of).yellows);
  }
  const auto* restart = std::get_if<RestartAwarded>(&event);
  if (restart && restart->kind == RestartKind::Corner) ++teams_[restart->side].corners;
}

// Whatever scores was a shot on target, however it was struck.
void Statistics::count_goal(const Match& match, const Goal& goal) {
  if (goal.own || !goal.by) return;
  ++of(*goal.by).goals;
  TeamStatistics& team = teams_[goal.side];
  if (passer_ != nobody && passer_ == goal.scorer) {
    --team.passes;
  } else if (match.plays_for(passer_, goal.side)) {
    ++team.completed;
  }
  if (shot_on_target_ && match.plays_for(shooter_, goal.side)) return;
  ++team.on_target;
  if (shooter_ == nobody || shooter_ != goal.scorer) ++team.shots;
}

// A shot can be bent onto the target, or off it.
void Statistics::follow_shot(const Match& match) {
  const Side side = match.players[match.last_touch.player].side;
  const bool going_in = match.ball.ticks_to_goal(match.pitch(), match.attacks(side)).has_value();
  if (going_in != shot_on_target_) teams_[side].on_target += going_in ? 1 : -1;
  shot_on_target_ = going_in;
}

void Statistics::count_touch(const Match& match, const Touch& touch) {
  using enum TouchKind;
  const Side side = match.players[touch.player].side;
  const bool still_going_in = touch.kind == Save && match.ball.ticks_to_goal(match.pitch(), -match.attacks(side));
  if (touch.kind == Deflection || still_going_in) return;

  TeamStatistics& team = teams_[side];
  credit(of(match.players[touch.player].member()), touch.kind, shot_on_target_);
  if (match.plays_for(passer_, side) && passer_ != touch.player) ++team.completed;
  if (shot_on_target_ && (touch.kind == Catch || touch.kind == Save)) ++team.saves;
  passer_ = is_pass(touch.kind) ? touch.player : nobody;
  shooter_ = touch.kind == Shot ? touch.player : nobody;
  shot_on_target_ = touch.on_target;
  if (is_pass(touch.kind)) ++team.passes;
  if (touch.kind == Shot) ++team.shots;
  if (touch.on_target) ++team.on_target;
  if (touch.kind == Tackle) ++team.tackles;
  if (std::exchange(owner_, side) == other(side) && !match.players[touch.player].keeper())
    team.won_at.add(from_own_line(match, side, touch.ball.xy()));
}

void Statistics::measure_shape(const Match& match) {
  for (const Side side : both_sides) {
    double left = -match.pitch().width;
    double right = match.pitch().width;
    double deepest = match.pitch().length;
    for (const Player& player : match.players) {
      if (player.side != side || player.keeper() || player.still) continue;
      left = at_least(left, player.pos.y);
      right = at_most(right, player.pos.y);
      deepest = at_most(deepest, from_own_line(match, side, player.pos));
    }
    if (left < right) continue;
    if (match.plays_for(match.last_play.player, side)) {
      teams_[side].width.add(left - right);
    } else {
      teams_[side].depth.add(deepest);
    }
  }
}

void Statistics::watch_for_stall(const Match& match) {
  const Vec2 ball = match.ball.now().pos.xy();
  if (match.referee.phase() != Phase::Play || !within(ball, stall_place_, stall_radius)) {
    stall_place_ = ball;
    stall_began_ = match.tick;
  }
  longest_stall_ = std::max(longest_stall_, match.tick - stall_began_);
}

double Statistics::possession_share(Side side) const {
  const Tick total = teams_.home.possession + teams_.away.possession;
  return total == 0 ? 0.5 : static_cast<double>(teams_[side].possession) / total;
}

}  // namespace toepoke
