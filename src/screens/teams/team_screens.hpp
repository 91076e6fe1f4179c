// Making and changing teams and formations.
#pragma once

#include <functional>

#include "catalogue/team_document.hpp"
#include "screens/screen.hpp"

namespace toepoke::screens {

// The way to all of these, and to importing.
OwnedScreen teams_screen(Console& console);

// These throw FileError. One is of a team that has no file yet, and the other of one of the person's own.
OwnedScreen team_editor(Console& console, const catalogue::TeamDocument& team);
OwnedScreen team_editor(Console& console, const std::filesystem::path& own_file);

// Asks, within the room that a team's name has in the menus. It closes before it calls `named`.
void ask_for_a_team_name(Console& console, const std::string& suggestion,
                         std::function<void(const std::string&)> named);

// Every formation, to change or to copy.
OwnedScreen formations_screen(Console& console);

struct FormationRequest {
  std::string id;              // to start from
  bool as_a_copy = false;      // as one of the game's always is
  std::optional<Team> team{};  // to show it with
  std::function<void(const std::string& id)> saved{};
};
OwnedScreen formation_editor(Console& console, FormationRequest request);

}  // namespace toepoke::screens
