// settings.yaml on disk. Nothing that goes wrong with it stops the game: it gives a notice to show instead.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "saves/settings.hpp"

namespace toepoke::saves {

struct SettingsTrouble {
  std::string notice;  // a line for the screen
  std::string cause;   // for standard error
};

// Throws FileError if there is no home folder.
std::filesystem::path settings_file();

class SettingsStore {
 public:
  // A damaged file is set aside. One from a later release is left as it is, and never saved over.
  std::optional<SettingsTrouble> load(Settings& settings);

  // Writes only what has changed here, so that what another open copy of the game has saved is kept. After a failure it
  // tries again with each change, but complains only once.
  std::optional<SettingsTrouble> save(const Settings& settings);

 private:
  std::optional<SettingsTrouble> read(const std::filesystem::path& file, Settings& settings);
  SettingsTrouble deal_with_damage(const std::filesystem::path& file, const std::string& cause);

  Settings saved_;  // this copy's, when they were last loaded or saved
  Settings tried_;  // the same, whether or not the save worked
  bool may_save_ = true;
  bool complained_ = false;
};

}  // namespace toepoke::saves
