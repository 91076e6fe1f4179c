// A couch night that is open on screen, and the file that it keeps itself in.
#pragma once

#include <filesystem>

#include "files/shared_save.hpp"
#include "people/night.hpp"

namespace toepoke {
class Game;
}

namespace toepoke::screens {

class Console;

struct OpenNight {
  people::Night night;
  files::SharedSave file;
  Tick timed_to = 0;  // on the console's clock
  bool unsaved = false;

  // Adds the time since it was last called.
  void count_the_time(const Console& console);
  // If it cannot be saved there is a notice, and the night goes on.
  void save(Console& console);
  void record(const Console& console, const people::LineUp& sides, const Game& game);
  // Goes on from what another open copy of the game has saved, if it has. True if so. Throws FileError.
  bool catch_up(Console& console);
};

// Throws FileError.
OpenNight open_night(const Console& console, const std::filesystem::path& path);

}  // namespace toepoke::screens
