// What people have won, and the room that it is kept in.
#pragma once

#include <filesystem>
#include <functional>

#include "match/team.hpp"
#include "people/cabinet.hpp"
#include "screens/screen.hpp"

namespace toepoke::screens {

// Saves the change, which must refer to nothing, and announces any reward that it earns.
void add_to_cabinet(Console& console, const std::function<void(people::Cabinet&)>& change);

// Where the replays of the best goals are. Throws FileError.
std::filesystem::path great_goals_folder();

struct Winners {
  Team team;
  Flag flag;
  std::string headline;
  std::string owners;
  std::string caption;
  std::optional<people::Trophy> trophy;  // for the cabinet, once the scene is over
};
OwnedScreen winners_screen(Console& console, const Winners& winners);

// Trophies, records, the best goals, and rewards to put on.
OwnedScreen trophy_room(Console& console);

}  // namespace toepoke::screens
