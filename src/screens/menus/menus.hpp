// The menus, from the title to the kick-off.
#pragma once

#include <functional>
#include <set>
#include <vector>

#include "competition/fitness.hpp"
#include "control/seat.hpp"
#include "match/mode.hpp"
#include "match/setup.hpp"
#include "match/team.hpp"
#include "screens/screen.hpp"

namespace toepoke {
class Game;
}

namespace toepoke::screens {

// The first screen, with the CPU playing itself behind it.
OwnedScreen title_screen(Console& console);

// The way to a match: people join and pick sides, and then choose teams and rules. It starts from the last choices.
// Whoever opened it has joined already.
OwnedScreen quick_match_lobby(Console& console);
// With nobody joining.
OwnedScreen watch_lobby(Console& console);

// Where people join, leave, pick names, change sides and set their own assists. Each works his own card, all at once.

// Before a match. It calls `all_ready` when everyone has confirmed, and closes when the last one leaves.
OwnedScreen joining_screen(Console& console, std::function<void()> all_ready);

// The same for a given match, with room for so many on each side. Those who join are taken for the `expected`, in turn.
OwnedScreen joining_screen(Console& console, const MatchSetup& match, BySide<int> room, std::vector<SeatSetup> expected,
                           std::function<void()> all_ready);

// During a match, or between two. The roster changes at once. With no room, only assists can be changed.
OwnedScreen changing_sides_screen(Console& console, const MatchSetup& match, BySide<int> room);

// How a match ends, who plays in it, and its modifiers.
OwnedScreen party_screen(Console& console, const Mode& mode);
// As in "First to 3 +1".
std::string summary_of_party_rules(Console& console, const Mode& mode);

// The wheel's choice for that turn, of the modifiers that would change the mode and are not `in_use`. None comes again
// until all have had a turn. It spins, closes, and calls `then` with the id; or at once with none, if there are none.
void spin_the_wheel(Console& console, const Mode& mode, const std::set<std::string>& in_use, std::uint64_t seed,
                    int turn, const std::function<void(std::optional<std::string>)>& then);

// Formation, style and line-up. Each closes, and then calls `done`.

// Another formation brings in the players that suit it. With `usual`, it offers to go back to that.
OwnedScreen tactics_screen(Console& console, Team team, const MatchSetup& match, Side side,
                           std::function<void(const Team&)> done, std::optional<Team> usual = {});

// For a squad that carries its knocks from match to match. One press picks a fit side.
OwnedScreen tactics_screen(Console& console, Team team, const MatchSetup& match, Side side, const SquadFitness& fitness,
                           std::function<void(const Team&)> done);

// During a game, another formation only moves those who are on. A side that has lost men does without its most
// forward spots.
OwnedScreen tactics_screen(Console& console, const Game& game, Side side, std::function<void(const Team&)> done);

// Sound, speed and picture. Each change shows at once, and is saved at once.
OwnedScreen settings_screen(Console& console);

// Shows what each key and button does, and rebinds them.
// It opens at the device in hand, or at its holder's own. With an `owner`, it has only his.
OwnedScreen controls_screen(Console& console, PersonId owner = guest);

// Opens the screen that asks for each button of a gamepad that SDL does not know, and remembers the answers. Only a
// button opens it, since the axis of a mouse or a wheel may drift.
void meet_stranger(Console& console, const input::StrangerPress& press);

}  // namespace toepoke::screens
