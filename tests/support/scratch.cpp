#include "support/scratch.hpp"

#include <fstream>
#include <random>

#include <fmt/format.h>

namespace toepoke::testing {

// With an accent, as many people's home folders have.
ScratchFolder::ScratchFolder() {
  std::random_device dice;
  do {
    path_ = std::filesystem::temp_directory_path() / fmt::format("toepoké-{:08x}", dice());
  } while (!std::filesystem::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  // Windows will not remove a file that is read-only.
  for (const auto& entry : std::filesystem::recursive_directory_iterator{path_, ignored}) {
    if (!entry.is_symlink(ignored))
      std::filesystem::permissions(entry, std::filesystem::perms::owner_write, std::filesystem::perm_options::add,
                                   ignored);
  }
  std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::write(const std::string& name, const std::string& contents) const {
  std::ofstream{path_ / name, std::ios::binary} << contents;
  return (path_ / name).string();
}

ScratchHome::ScratchHome() { move_home_to(path()); }

void move_home_to(const std::filesystem::path& path) {
  for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_DOWNLOAD_DIR", "APPDATA"})
    set_variable(variable, path.string());
}

}  // namespace toepoke::testing
