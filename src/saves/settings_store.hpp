// settings.yaml on disk.
#pragma once

#include <filesystem>
#include <optional>

#include "saves/kept_file.hpp"
#include "saves/settings.hpp"

namespace toepoke::saves {

// Throws FileError if there is no home folder.
std::filesystem::path settings_file();

class SettingsStore {
 public:
  std::optional<Trouble> load(Settings& settings);

  // Writes only what has changed here, so that what another open copy of the game has saved is kept. After a failure it
  // tries again with each change.
  std::optional<Trouble> save(const Settings& settings);

 private:
  KeptFile file_{settings_file, "settings", settings_version};
  Settings saved_;  // this copy's, when they were last loaded or saved
  Settings tried_;  // the same, whether or not the save worked
};

}  // namespace toepoke::saves
