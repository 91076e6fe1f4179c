// Formation, style and line-up, before a match or during one.
#pragma once

#include <functional>

#include "match/mode.hpp"
#include "match/team.hpp"
#include "screens/screen.hpp"

namespace toepoke {

// Before a match, another formation brings in the players that suit it. During one it only moves those who are on.
enum class TeamTalk : std::uint8_t { BeforeMatch, DuringMatch };

// It closes, and then calls `done`. A side that has lost men does without a formation's most forward spots. With
// `usual`, it offers to go back to that.
OwnedScreen tactics_screen(Console& console, Team team, const Mode& mode, TeamTalk when,
                           std::function<void(const Team&)> done, std::optional<Team> usual = {});

}  // namespace toepoke
