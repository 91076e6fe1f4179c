#include "match/referee/phases.hpp"

#include "match/referee/calls.hpp"
#include "match/referee/cards.hpp"
#include "match/referee/clock.hpp"
#include "match/referee/line_up.hpp"
#include "match/referee/set_piece.hpp"
#include "match/referee/shootout.hpp"
#include "match/twists.hpp"

namespace toepoke::phases {
namespace {

bool has_lasted(const Match& match, const Tunable& pause) {
  return match.tick - match.referee.phase_began >= pause.ticks();
}

State end_of_half(const Match& match) {
  const Referee& referee = match.referee;
  const bool must_go_on = referee.half % 2 == 1 || (needs_a_winner(*match.setup) && !referee.winner());
  if (must_go_on) return Break{};
  return FullTime{};
}

// A scenario may leave a side with nobody to take it; then the ball is anyone's.
Next wait_for_the_taker(Match& match) {
  if (!match.referee.set_piece || follow_set_piece(match)) return OpenPlay{};
  return std::nullopt;
}

}  // namespace

void KickOff::enter(Match& match) const {
  award_set_piece(match, {.side = side}, line_up_for_kick_off(match, side));
  place_the_ball(match, {});
  if (match.referee.set_piece) match.referee.set_piece->ready_at = match.tick;
}

Next KickOff::execute(Match& match) { return wait_for_the_taker(match); }

Next OpenPlay::execute(Match& match) {
  ++match.referee.clock;
  charge_super_shots(match);
  const Call call = watch_the_play(match);
  if (const auto* goal = std::get_if<Goal>(&call)) return AfterGoal{*goal};
  if (const auto* award = std::get_if<RestartAwarded>(&call)) {
    return time_is_up(match) && award->kind != RestartKind::Penalty ? end_of_half(match) : Restart{*award};
  }
  if (time_is_up(match) && !goal_may_be_coming(match) && !match.referee.advantage) return end_of_half(match);
  return std::nullopt;
}

void OpenPlay::exit(Match& match) {
  match.carry = {};
  Referee& referee = match.referee;
  referee.just_taken.reset();
  referee.passed_back_by.reset();
  referee.advantage.reset();
  referee.offside.clear();
  show_cards(match);
}

void AfterGoal::enter(Match& match) const {
  match.referee.score[goal.side] += goal.worth;
  match.referee.last_goal = goal;
  match.events.push_back(goal);
}

Next AfterGoal::execute(const Match& match) const {
  if (!has_lasted(match, match.setup->tuning.goal_pause)) return std::nullopt;
  if (goal_has_ended_it(match.setup->party, match.referee.score, match.referee.half)) return FullTime{};
  return time_is_up(match) ? end_of_half(match) : KickOff{other(goal.side)};
}

void Restart::enter(Match& match) const {
  if (match.referee.abandoned_by) return;
  award_set_piece(match, award, pick_taker(match, award));
  const bool nothing_to_watch = match.ball.pinned() || !match.referee.set_piece;
  if (nothing_to_watch) place_the_ball(match, award.spot);
}

Next Restart::execute(Match& match) { return wait_for_the_taker(match); }

Next Break::execute(Match& match) {
  if (!has_lasted(match, match.setup->tuning.break_pause)) return std::nullopt;
  Referee& referee = match.referee;
  if (referee.half == last_half_of_extra_time) return Shootout{};

  referee.clock = half_ends_at(*match.setup, referee.half);
  ++referee.half;
  referee.home_attacks = -referee.home_attacks;
  for (Player& player : match.players) player.stamina = 1;
  return KickOff{referee.half % 2 == 1 ? Side::Home : Side::Away};
}

void Shootout::enter(Match& match) { set_up_shootout_kick(match); }

Next Shootout::execute(Match& match) {
  Referee& referee = match.referee;
  if (referee.set_piece) {
    follow_set_piece(match);
  } else if (!result) {
    // With nobody to kick for one side there can be no shoot-out.
    if (!referee.just_taken) return FullTime{};
    result = settle_shootout_kick(match);
    settled_at = match.tick;
  } else if (match.tick - settled_at >= match.setup->tuning.referee.shootout_pause.ticks()) {
    return referee.winner() ? State{FullTime{}} : Shootout{};
  }
  return std::nullopt;
}

void FullTime::enter(Match& match) { match.referee.set_piece.reset(); }

Next FullTime::execute(const Match& /*match*/) { return std::nullopt; }

}  // namespace toepoke::phases
