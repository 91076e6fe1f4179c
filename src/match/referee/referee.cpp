#include "match/referee/referee.hpp"

#include "core/scalar.hpp"
#include "match/match.hpp"
#include "match/referee/line_up.hpp"

namespace toepoke {
namespace {

bool has_lasted(const Match& match, const Tunable& pause) {
  return match.tick - match.referee.phase_began >= pause.ticks();
}

Goal goal_for(const Match& match, Side side) {
  // A shot that goes in off a keeper or a defender is still the shooter's.
  const PlayerIndex scorer =
      match.plays_for(match.last_play.player, side) && !match.plays_for(match.last_touch.player, side)
          ? match.last_play.player
          : match.last_touch.player;
  return {.side = side, .scorer = scorer, .own = match.plays_for(scorer, other(side))};
}

bool time_is_up(const Match& match) { return match.referee.clock >= match.referee.half * match.setup->half_length; }

bool shot_is_going_in(const Match& match) {
  const PastTouch& play = match.last_play;
  return play.kind == TouchKind::Shot &&
         match.ball.ticks_to_goal(match.pitch(), match.attacks(match.players[play.player].side));
}

phases::State end_of_half(const Match& match) {
  if (match.referee.half == 1) return phases::Break{};
  return phases::FullTime{};
}

// A keeper who holds the ball cannot be crowded. The nearer an opponent is, the more his legs are turned away.
Vec2 giving_room(const Match& match, PlayerIndex index, Vec2 move) {
  const Player& keeper = match.players[match.held_by];
  const Vec2 away = match.players[index].pos - keeper.pos;
  const double room = match.setup->tuning.keeper_room;
  // Leaning upfield, so that nobody backs into the net.
  const Vec2 retreat = unit(unit(away) + Vec2{match.attacks(keeper.side) / 2, 0});
  return mix(move, retreat, ramp(length(away), room + 1, room));
}

void announce_phase(Match& match) {
  match.referee.phase_began = match.tick;
  match.events.push_back(PhaseBegan{match.referee.phase()});
}

}  // namespace

namespace phases {

void KickOff::enter(Match& match) {
  taker = line_up_for_kick_off(match, side);
  match.events.push_back(RestartAwarded{.side = side});
}

Next KickOff::execute(const Match& match) const {
  // A scenario may leave a side with nobody to take it.
  if (taker == nobody || match.last_touch.tick == match.tick) return OpenPlay{};
  return std::nullopt;
}

Next OpenPlay::execute(Match& match) {
  ++match.referee.clock;
  for (const Side side : both_sides) {
    const bool in = match.held_by == nobody && match.pitch().in_goal(match.ball.now().pos, match.attacks(side));
    if (in) return AfterGoal{goal_for(match, side)};
  }
  if (time_is_up(match) && !shot_is_going_in(match)) return end_of_half(match);
  return std::nullopt;
}

void OpenPlay::exit(Match& match) { match.carry = {}; }

void AfterGoal::enter(Match& match) const {
  ++match.referee.score[goal.side];
  match.referee.last_goal = goal;
  match.events.push_back(goal);
}

Next AfterGoal::execute(const Match& match) const {
  if (!has_lasted(match, match.setup->tuning.goal_pause)) return std::nullopt;
  return time_is_up(match) ? end_of_half(match) : KickOff{other(goal.side)};
}

Next Break::execute(const Match& match) {
  if (has_lasted(match, match.setup->tuning.break_pause)) return KickOff{Side::Away};
  return std::nullopt;
}

void Break::exit(Match& match) {
  match.referee.half = 2;
  match.referee.home_attacks = -1;
  match.referee.clock = match.setup->half_length;
  for (Player& player : match.players) player.stamina = 1;
}

Next FullTime::execute(const Match& /*match*/) { return std::nullopt; }

}  // namespace phases

void begin_with(Match& match, const phases::State& phase) {
  match.referee.state.change_to(phase, match);
  announce_phase(match);
}

void run_referee(Match& match) {
  const Phase before = match.referee.phase();
  match.referee.state.execute(match);
  if (match.referee.phase() != before) announce_phase(match);
}

Intent permitted(const Match& match, PlayerIndex index, Intent intent) {
  const bool waiting = match.referee.phase() == Phase::KickOff || index == match.held_by;
  if (waiting) {
    // The stick only aims.
    if (intent.look == Vec2{}) intent.look = intent.move;
    intent.move = {};
  }
  if (match.plays_for(match.held_by, other(match.players[index].side)))
    intent.move = giving_room(match, index, intent.move);
  const bool kicks = index == match.taker() && std::holds_alternative<Kick>(intent.play);
  const bool lies = std::holds_alternative<StayDown>(intent.play);
  if (!match.referee.ball_is_live() || (waiting && !kicks && !lies)) intent.play = LeaveBall{};
  return intent;
}

}  // namespace toepoke
