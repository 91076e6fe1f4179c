// The scenes that are acted while the match waits: those before the kick-off, and the showing of a card. Each is a
// function of its age in ticks, so none needs any memory.
#pragma once

#include "match/setup.hpp"
#include "match/snapshot.hpp"

namespace toepoke::story {

struct Staging {
  Snapshot seen;
  Vec2 focus;  // the place on the grass that the camera is on
  int zoom = 1;
  bool ovation = false;  // the whole crowd is on its feet
};

// Along the far stand, over an empty pitch. `share` runs from 0 to 1.
Staging pan_over_the_ground(const MatchSetup& setup, const Snapshot& kick_off, double share, double age);

Staging walk_out(const MatchSetup& setup, const Snapshot& kick_off, double age);

// That side alone, in a row. Its stars and its captain step forward.
Staging line_up(const MatchSetup& setup, const Snapshot& kick_off, Side side, double age);
bool is_picked_out(const SeenPlayer& player, const PerPlayer<SeenPlayer>& line_up, const Team& team);

// The two captains, on either side of the centre spot.
constexpr Tick coin_lands_at = 70;
Staging toss(const MatchSetup& setup, const Snapshot& kick_off, Side winner, double age);

// The referee beside the offender. The snapshot must have a referee.
Staging showing_a_card(const MatchSetup& setup, const Snapshot& now, PlayerIndex offender, double age);

}  // namespace toepoke::story
