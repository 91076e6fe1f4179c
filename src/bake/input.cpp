#include "bake/input.hpp"

namespace toepoke::bake {

namespace fs = std::filesystem;

std::set<fs::path> yaml_files_in(const fs::path& folder) {
  std::set<fs::path> files;
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator{folder, missing}) {
    if (entry.path().extension() == ".yaml") files.insert(entry.path());
  }
  return files;
}

}  // namespace toepoke::bake
