// The match state machine, with the score and the clock that it keeps.
#pragma once

#include <optional>
#include <variant>

#include "core/state_machine.hpp"
#include "match/intent.hpp"
#include "match/referee/shootout_score.hpp"

namespace toepoke {

struct Match;

namespace phases {

struct KickOff;
struct OpenPlay;
struct AfterGoal;
struct Break;
struct FullTime;

using State = std::variant<KickOff, OpenPlay, AfterGoal, Break, FullTime>;
using Next = std::optional<State>;

struct KickOff {
  Side side = Side::Home;
  PlayerIndex taker = nobody;

  void enter(Match& match);
  [[nodiscard]] Next execute(const Match& match) const;
};

struct OpenPlay {
  static Next execute(Match& match);
  static void exit(Match& match);
};

struct AfterGoal {
  Goal goal;

  void enter(Match& match) const;
  [[nodiscard]] Next execute(const Match& match) const;
};

struct Break {
  static Next execute(const Match& match);
  static void exit(Match& match);
};

struct FullTime {
  static Next execute(const Match& match);
};

}  // namespace phases

struct Referee {
  StateMachine<phases::State> state;
  Tick phase_began = 0;
  int half = 1;
  double home_attacks = 1;
  Tick clock = 0;  // of live play, through both halves
  BySide<int> score;
  std::optional<Goal> last_goal;
  std::optional<ShootoutScore> shootout;
  std::optional<Side> abandoned_by;  // the side that had too few players left

  [[nodiscard]] Phase phase() const {
    return std::array{Phase::KickOff, Phase::Play, Phase::Goal, Phase::Break, Phase::FullTime}.at(
        state.current().index());
  }
  // As things stand; nobody, for a draw.
  [[nodiscard]] std::optional<Side> winner() const {
    if (abandoned_by) return other(*abandoned_by);
    if (score.home != score.away) return score.home > score.away ? Side::Home : Side::Away;
    return shootout ? shootout->winner() : std::nullopt;
  }
  [[nodiscard]] bool ball_is_live() const { return phase() == Phase::KickOff || phase() == Phase::Play; }
  [[nodiscard]] PlayerIndex taker() const {
    const auto* kick_off = std::get_if<phases::KickOff>(&state.current());
    return kick_off ? kick_off->taker : nobody;
  }
};

// Opens the match in this phase.
void begin_with(Match& match, const phases::State& phase);

// Looks at what has happened in this tick.
void run_referee(Match& match);

// As much of an intent as the phase allows.
Intent permitted(const Match& match, PlayerIndex index, Intent intent);

}  // namespace toepoke
