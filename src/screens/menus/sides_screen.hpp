// Where people join, leave, change sides and set their own assists. Each works his own card, all at once.
#pragma once

#include <functional>

#include "match/setup.hpp"
#include "screens/screen.hpp"

namespace toepoke {

// Nobody has the keeper for long.
inline int room_on_a_side(const Mode& mode) { return mode.team_size - (mode.keepers ? 1 : 0); }

// Before a match. It calls `all_ready` when everyone has confirmed, and closes when the last one leaves.
OwnedScreen joining_screen(Console& console, std::function<void()> all_ready);

// The same for given teams, with room for so many people on each.
OwnedScreen joining_screen(Console& console, const BySide<Team>& teams, BySide<int> room,
                           std::function<void()> all_ready);

// During one, which must outlive it. Changes take effect on the sofa at once.
OwnedScreen changing_sides_screen(Console& console, const MatchSetup& match);

}  // namespace toepoke
