// Which player a seat has. Control follows the ball and the race for it, without flicker, and never takes a player
// from another seat.
#pragma once

#include "control/seat.hpp"
#include "skills/viewpoint.hpp"

namespace toepoke {

// The player that the seat should have for this tick: most often the one that it has. Nobody, if none is free.
PlayerIndex player_for(int seat, PerSeat<Seat>& seats, const Match& match, const TeamReading& team,
                       const SwitchTuning& tuning);

}  // namespace toepoke
