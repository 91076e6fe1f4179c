// The match state machine, with the score, the clock and the notes that it keeps.
#pragma once

#include "core/state_machine.hpp"
#include "match/referee/notes.hpp"
#include "match/referee/phases.hpp"
#include "match/referee/shootout_score.hpp"

namespace toepoke {

struct Referee {
  StateMachine<phases::State> state;
  Tick phase_began = 0;
  int half = 1;  // 3 and 4 are extra time
  double home_attacks = 1;
  Tick clock = 0;  // of live play, through all the halves

  BySide<int> score;
  std::optional<Goal> last_goal;
  std::optional<ShootoutScore> shootout;
  std::optional<Side> abandoned_by;  // the side that had too few players left

  std::optional<SetPiece> set_piece;   // that is waiting to be taken
  std::optional<SetPiece> just_taken;  // and that only its taker has touched
  std::optional<Side> passed_back_by;  // whose keeper must use his feet
  OffsidePositions offside;
  std::optional<Advantage> advantage;
  FixedVector<Booking, 4> cards_owed;  // until the next stoppage
  Official official;

  [[nodiscard]] Phase phase() const { return static_cast<Phase>(state.current().index()); }

  // As things stand; nobody, for a draw.
  [[nodiscard]] std::optional<Side> winner() const { return match_winner(score, shootout, abandoned_by); }

  // The players are playing or getting ready to, and not celebrating or resting.
  [[nodiscard]] bool game_is_on() const {
    return phase() != Phase::Goal && phase() != Phase::Break && phase() != Phase::FullTime;
  }
  // Somebody may play it.
  [[nodiscard]] bool ball_is_live() const {
    if (set_piece) return set_piece->ready();
    return phase() == Phase::Play || (phase() == Phase::Shootout && just_taken);
  }
  // One that is waiting, or that only its taker has touched.
  [[nodiscard]] const std::optional<SetPiece>& restart() const { return set_piece ? set_piece : just_taken; }
  [[nodiscard]] PlayerIndex taker() const { return set_piece ? set_piece->taker : nobody; }
  [[nodiscard]] bool awaits(RestartKind kind) const { return set_piece && set_piece->award.kind == kind; }
  // Everyone is put in place for these, as on television: walking there would double the stoppage.
  [[nodiscard]] bool begins_with_a_cut() const { return phase() == Phase::KickOff || phase() == Phase::Shootout; }
};

// Opens the match in this phase.
void begin_with(Match& match, const phases::State& phase);

// Looks at what has happened in this tick.
void run_referee(Match& match);

}  // namespace toepoke
