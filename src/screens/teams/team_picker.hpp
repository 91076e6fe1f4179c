// Choosing one team from a great many.
#pragma once

#include "catalogue/team_groups.hpp"
#include "screens/menu_screen.hpp"

namespace toepoke::screens {

// With the cursor on the `current` one. It closes before it calls `picked` with a team's id.
OwnedScreen team_picker(Console& console, std::string title, const std::string& current,
                        std::function<void(const std::string&)> picked);

// Left and right step through the teams, and choosing it opens the picker. With `may_be_none`, an empty id is a choice.
MenuItem team_dial(Console& console, std::string label, const std::string& title, const std::string& id,
                   const std::function<void(const std::string&)>& picked, bool may_be_none = false);

// A search, the favourites, or a country, league or folder. It closes before it calls `picked`, with a group that has
// some teams.
OwnedScreen group_picker(Console& console, std::string title, std::function<void(const catalogue::TeamGroup&)> picked);

}  // namespace toepoke::screens
