#include "overlay/workbench/file_watch.hpp"

#include <utility>

#include "catalogue/data_files.hpp"
#include "catalogue/match_options.hpp"
#include "files/locations.hpp"

namespace toepoke::overlay {

namespace fs = std::filesystem;

FileWatch::FileWatch(std::shared_ptr<const catalogue::MatchOptions> options) : options_{std::move(options)} {}

bool FileWatch::saw_a_change() {
  const Stamps before = std::exchange(stamps_, look());
  return before != stamps_;
}

FileWatch::Stamps FileWatch::look() const {
  Stamps stamps;
  if (!options_) return stamps;
  const auto stamp = [&](const fs::path& path) {
    std::error_code missing;
    stamps[path] = {fs::last_write_time(path, missing), fs::file_size(path, missing)};
  };
  for (const char* kind : {"tuning", "levels", "modes", "surfaces", "weights"}) {
    for (const fs::path& path : files::yaml_files_in(files::game_root() / "data" / kind)) stamp(path);
  }
  for (const fs::path& path : catalogue::own_files()) stamp(path);
  for (const Side side : both_sides) {
    if (options_->weights[side]) stamp(*options_->weights[side]);
  }
  return stamps;
}

}  // namespace toepoke::overlay
