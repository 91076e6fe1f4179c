#include "content/settings_store.hpp"

#include <utility>

#include "content/file_error.hpp"
#include "content/user_files.hpp"
#include "content/words.hpp"

namespace toepoke {
namespace {

std::filesystem::path settings_file() { return user_config_folder() / "settings.yaml"; }

bool is_from_a_later_release(const Yaml& file) { return parse_number(file["version"].text()) > settings_version; }

}  // namespace

std::optional<SettingsTrouble> SettingsStore::load(Settings& settings) {
  std::filesystem::path file;
  try {
    file = settings_file();
    if (std::error_code unreachable; !std::filesystem::exists(file, unreachable)) return std::nullopt;
    const Yaml yaml = Yaml::load(file);
    if (is_from_a_later_release(yaml)) {
      may_save_ = false;
      return SettingsTrouble{"Your settings are from a newer Toepoke. This one will leave them alone.",
                             file.string() + ":1: this is from a later release, so it is neither read nor changed"};
    }
    settings = saved_ = read_settings(yaml);
    return std::nullopt;
  } catch (const FileError& error) {
    // Having no home folder matters only when there is something to save.
    return file.empty() ? std::nullopt : std::optional{deal_with_damage(file, error.what())};
  }
}

SettingsTrouble SettingsStore::deal_with_damage(const std::filesystem::path& file, const std::string& cause) {
  try {
    return {"Your settings were damaged, and have been reset. The old file is " + set_aside(file).filename().string(),
            cause};
  } catch (const FileError&) {
    may_save_ = false;
    return {"Your settings cannot be read, so these are the usual ones.", cause};
  }
}

std::optional<SettingsTrouble> SettingsStore::save(const Settings& settings) {
  if (!may_save_ || settings == saved_) return std::nullopt;
  saved_ = settings;
  try {
    save_file(settings_file(), settings_text(settings));
  } catch (const FileError& error) {
    if (!std::exchange(complained_, true)) {
      return SettingsTrouble{"Settings cannot be saved. They will last until you quit.", error.what()};
    }
  }
  return std::nullopt;
}

}  // namespace toepoke
