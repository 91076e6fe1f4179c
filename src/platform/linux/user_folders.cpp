#include <cstdlib>

#include <fmt/format.h>

#include "core/file_error.hpp"
#include "platform/user_files.hpp"

namespace toepoke::platform {

namespace fs = std::filesystem;

namespace {

// The XDG specification says to ignore a path that is empty or relative.
fs::path xdg_folder(const char* variable, const char* under_home) {
  if (const char* chosen = std::getenv(variable); chosen && *chosen == '/') return chosen;
  if (const char* home = std::getenv("HOME"); home && *home != '\0') return fs::path{home} / under_home;
  throw FileError{fmt::format("there is no home folder for your files; set HOME or {}", variable)};
}

}  // namespace

fs::path user_config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config") / "toepoke"; }

fs::path user_data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share") / "toepoke"; }

fs::path downloads_folder() {
  const fs::path downloads = xdg_folder("XDG_DOWNLOAD_DIR", "Downloads");
  std::error_code missing;
  return fs::is_directory(downloads, missing) ? downloads : downloads.parent_path();
}

std::vector<fs::path> drives() { return {"/"}; }

}  // namespace toepoke::platform
