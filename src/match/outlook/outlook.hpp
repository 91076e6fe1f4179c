// Who will get to the ball, and by how much. It is worked out once a tick from the predicted path, and everyone reads
// the same answer: the CPU, the pads and the overlay.
#pragma once

#include "core/time.hpp"
#include "match/bodies/neighbours.hpp"
#include "match/side.hpp"

namespace toepoke {

struct Match;

struct TimeToBall {
  Tick sprinting = 0;  // as fast as his stamina allows
  double range = 0;    // m from the ball now, which settles ties

  [[nodiscard]] double seconds() const { return to_seconds(sprinting); }
  [[nodiscard]] bool beats(const TimeToBall& rival) const {
    return sprinting != rival.sprinting ? sprinting < rival.sprinting : range < rival.range;
  }
};

struct Outlook {
  PerPlayer<TimeToBall> time_to_ball;
  BySide<PlayerIndex> designated{nobody, nobody};  // each team's first to the ball
  PlayerIndex first = nobody;                      // the match's designated player; his is the designated team
  BySide<bool> control;                            // whether that team's designated player has the ball at his feet

  // By how many seconds each team wins the race. The laggy one follows slowly, so that a duel does not rock the team.
  BySide<double> balance;
  BySide<double> laggy_balance;

  Neighbours neighbours;

  [[nodiscard]] bool has_control(PlayerIndex player) const {
    return (control.home && designated.home == player) || (control.away && designated.away == player);
  }
};

void update_outlook(Match& match);

// The same with no memory of the laggy balance, for when everyone has just been put in place.
void reset_outlook(Match& match);

// By how many seconds this player beats the first opponent to the ball; negative if he loses.
double balance_of(const Match& match, PlayerIndex index);

}  // namespace toepoke
