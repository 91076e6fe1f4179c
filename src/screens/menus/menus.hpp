// The menus, from the title to the kick-off.
#pragma once

#include <functional>

#include "match/mode.hpp"
#include "match/setup.hpp"
#include "match/team.hpp"
#include "screens/screen.hpp"

namespace toepoke::screens {

// The first screen, with the CPU playing itself behind it.
OwnedScreen title_screen(Console& console);

// The way to a match: people join and pick sides, and then choose teams and rules. It starts from the last choices.
// Whoever opened it has joined already.
OwnedScreen quick_match_lobby(Console& console);
// With nobody joining.
OwnedScreen watch_lobby(Console& console);

// Where people join, leave, change sides and set their own assists. Each works his own card, all at once.
// Nobody has the keeper for long.
inline int room_on_a_side(const Mode& mode) { return mode.team_size - (mode.keepers ? 1 : 0); }
// Before a match. It calls `all_ready` when everyone has confirmed, and closes when the last one leaves.
OwnedScreen joining_screen(Console& console, std::function<void()> all_ready);
// The same for given teams, with room for so many people on each.
OwnedScreen joining_screen(Console& console, const BySide<Team>& teams, BySide<int> room,
                           std::function<void()> all_ready);
// During one, which must outlive it. Changes take effect on the sofa at once.
OwnedScreen changing_sides_screen(Console& console, const MatchSetup& match);

// Chooses one team from them all.
// It closes before it calls `picked` with a team's id.
OwnedScreen team_picker(Console& console, std::string title, const std::string& current,
                        std::function<void(const std::string&)> picked);

// Formation, style and line-up, before a match or during one.
// Before a match, another formation brings in the players that suit it. During one it only moves those who are on.
enum class TeamTalk : std::uint8_t { BeforeMatch, DuringMatch };
// It closes, and then calls `done`. A side that has lost men does without a formation's most forward spots. With
// `usual`, it offers to go back to that.
OwnedScreen tactics_screen(Console& console, Team team, const Mode& mode, TeamTalk when,
                           std::function<void(const Team&)> done, std::optional<Team> usual = {});

// Sound, speed and picture. Each change shows at once, and is saved at once.
OwnedScreen settings_screen(Console& console);

// Shows what each key and button does, and rebinds them.
// It opens at the device in hand.
OwnedScreen controls_screen(Console& console);

// Asks for each button of a gamepad that SDL does not know, and remembers the answers.
// Opens it, if that was a button: a mouse or a wheel that drifts is no cause.
void meet_stranger(Console& console, const input::StrangerPress& press);

}  // namespace toepoke::screens
