#include "saves/settings_store.hpp"

#include "platform/user_files.hpp"

namespace toepoke::saves {

std::filesystem::path settings_file() { return platform::user_config_folder() / "settings.yaml"; }

std::optional<Trouble> SettingsStore::load(Settings& settings) {
  std::optional<Trouble> trouble = file_.load([&](const files::Yaml& file) { settings = read_settings(file); });
  saved_ = tried_ = settings;
  return trouble;
}

std::optional<Trouble> SettingsStore::save(const Settings& settings) {
  if (settings == tried_) return std::nullopt;
  tried_ = settings;
  Settings on_disk = saved_;
  const auto text = [&] {
    carry_changes(saved_, settings, on_disk);
    return settings_text(on_disk);
  };
  const KeptFile::Update update = file_.update([&](const files::Yaml& file) { on_disk = read_settings(file); }, text);
  if (update.saved) saved_ = settings;
  return update.trouble;
}

}  // namespace toepoke::saves
