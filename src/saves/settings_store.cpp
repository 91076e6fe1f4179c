#include "saves/settings_store.hpp"

#include <utility>

#include "core/file_error.hpp"
#include "files/words.hpp"
#include "platform/user_files.hpp"

namespace toepoke::saves {
namespace {

bool is_from_a_later_release(const files::Yaml& file) {
  return files::parse_number(file["version"].text()) > settings_version;
}

}  // namespace

std::filesystem::path settings_file() { return platform::user_config_folder() / "settings.yaml"; }

std::optional<SettingsTrouble> SettingsStore::load(Settings& settings) {
  try {
    std::optional<SettingsTrouble> trouble = read(settings_file(), settings);
    saved_ = tried_ = settings;
    return trouble;
  } catch (const FileError&) {
    return std::nullopt;  // having no home folder matters only when there is something to save
  }
}

// It leaves the settings as they are unless the file can be read.
std::optional<SettingsTrouble> SettingsStore::read(const std::filesystem::path& file, Settings& settings) {
  if (std::error_code unreachable; !std::filesystem::exists(file, unreachable)) return std::nullopt;
  try {
    const files::Yaml yaml = files::Yaml::load(file);
    if (is_from_a_later_release(yaml)) {
      may_save_ = false;
      return SettingsTrouble{"Your settings are from a newer Toepoke. This one will leave them alone.",
                             file.string() + ":1: this is from a later release, so it is neither read nor changed"};
    }
    settings = read_settings(yaml);
    return std::nullopt;
  } catch (const FileError& error) {
    return deal_with_damage(file, error.what());
  }
}

SettingsTrouble SettingsStore::deal_with_damage(const std::filesystem::path& file, const std::string& cause) {
  try {
    return {"Your settings were damaged, and have been reset. The old file is " +
                platform::set_aside(file).filename().string(),
            cause};
  } catch (const FileError&) {
    may_save_ = false;
    return {"Your settings cannot be read, so these are the usual ones.", cause};
  }
}

std::optional<SettingsTrouble> SettingsStore::save(const Settings& settings) {
  if (!may_save_ || settings == tried_) return std::nullopt;
  tried_ = settings;
  std::optional<SettingsTrouble> trouble;
  try {
    platform::update_file(settings_file(), [&] {
      Settings on_disk = saved_;
      trouble = read(settings_file(), on_disk);
      carry_changes(saved_, settings, on_disk);
      return may_save_ ? std::optional{settings_text(on_disk)} : std::nullopt;
    });
    saved_ = settings;
  } catch (const FileError& error) {
    if (!std::exchange(complained_, true)) {
      return SettingsTrouble{"Settings cannot be saved. They will last until you quit.", error.what()};
    }
  }
  return trouble;
}

}  // namespace toepoke::saves
