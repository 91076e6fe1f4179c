#include "saves/profiles_store.hpp"

#include <utility>

#include "platform/user_files.hpp"

namespace toepoke::saves {

std::filesystem::path profiles_file() { return platform::user_config_folder() / "profiles.yaml"; }

std::optional<Trouble> ProfilesStore::load() {
  return file_.load([&](const files::Yaml& file) { household_ = saved_ = read_profiles(file); });
}

std::optional<Trouble> ProfilesStore::change(Change change) {
  unsaved_.emplace_back(std::move(change))(household_);
  people::Household on_disk = saved_;
  const auto text = [&] {
    for (const Change& each : unsaved_) each(on_disk);
    return profiles_text(on_disk);
  };
  const KeptFile::Update update = file_.update([&](const files::Yaml& file) { on_disk = read_profiles(file); }, text);
  if (update.saved) {
    household_ = saved_ = on_disk;
    unsaved_.clear();
  }
  return update.trouble;
}

}  // namespace toepoke::saves
