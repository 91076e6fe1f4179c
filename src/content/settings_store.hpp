// settings.yaml on disk. Nothing that goes wrong with it stops the game: it gives a notice to show instead.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "content/settings.hpp"

namespace toepoke {

struct SettingsTrouble {
  std::string notice;  // a line for the screen
  std::string cause;   // for standard error
};

class SettingsStore {
 public:
  // A damaged file is set aside. One from a later release is left as it is, and never saved over.
  std::optional<SettingsTrouble> load(Settings& settings);

  // If they have changed. It tries again with each change, but complains only once.
  std::optional<SettingsTrouble> save(const Settings& settings);

 private:
  SettingsTrouble deal_with_damage(const std::filesystem::path& file, const std::string& cause);

  Settings saved_;
  bool may_save_ = true;
  bool complained_ = false;
};

}  // namespace toepoke
