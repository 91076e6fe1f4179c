// A competition that is open on screen, and the file that it keeps itself in.
#pragma once

#include <filesystem>
#include <map>

#include "files/shared_save.hpp"
#include "saves/campaign.hpp"
#include "screens/vocabulary.hpp"

namespace toepoke::screens {

class Console;

struct Cup {
  saves::Campaign campaign;
  files::SharedSave file;
  bool unsaved = false;

  // If it cannot be saved there is a notice, and the competition goes on.
  void save(Console& console);
  void record(Console& console, int fixture, const MatchReport& report);

  // Goes on from what another open copy of the game has saved, if it has. True if so. Throws FileError.
  bool catch_up(Console& console);

  // The first that is due and has a team of people.
  [[nodiscard]] std::optional<int> next_for_people() const;
};

// Throws FileError.
Cup open_cup(Console& console, const std::filesystem::path& path);

}  // namespace toepoke::screens
