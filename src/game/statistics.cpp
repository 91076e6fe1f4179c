#include "game/statistics.hpp"

namespace toepoke {
namespace {

constexpr double stall_radius = 2;

}  // namespace

void Statistics::count(const Match& match) {
  for (const Event& event : match.events) {
    if (const auto* touch = std::get_if<Touch>(&event)) count_touch(match, *touch);
  }
  watch_for_stall(match);
  if (match.referee.phase() != Phase::Play) {
    passer_ = nobody;
    shot_on_target_ = false;
  } else if (match.last_play.player != nobody) {
    ++teams_[match.players[match.last_play.player].side].possession;
  }
}

void Statistics::count_touch(const Match& match, const Touch& touch) {
  using enum TouchKind;
  if (touch.kind == Deflection) return;
  const Side side = match.players[touch.player].side;
  TeamStatistics& team = teams_[side];
  if (match.plays_for(passer_, side) && passer_ != touch.player) ++team.completed;
  const bool stopped =
      touch.kind == Catch || (touch.kind == Save && !match.ball.ticks_to_goal(match.pitch(), -match.attacks(side)));
  if (shot_on_target_ && stopped) ++team.saves;

  const bool pass = touch.kind == Pass || touch.kind == Lob || touch.kind == Throw;
  passer_ = pass ? touch.player : nobody;
  shot_on_target_ = touch.on_target;
  if (pass) ++team.passes;
  if (touch.kind == Shot) ++team.shots;
  if (touch.on_target) ++team.on_target;
  if (touch.kind == Tackle) ++team.tackles;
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
