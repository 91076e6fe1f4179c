#include "files/locations.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "core/file_error.hpp"
#include "core/names.hpp"
#include "files/words.hpp"
#include "platform/program.hpp"
#include "platform/user_files.hpp"

namespace toepoke::files {

namespace fs = std::filesystem;

namespace {

bool holds_the_game(const fs::path& folder) {
  std::error_code missing;
  return fs::is_directory(folder / "data" / "modes", missing) && fs::is_directory(folder / "sprites", missing);
}

}  // namespace

fs::path game_root() {
  if (const char* chosen = std::getenv("TOEPOKE_ROOT")) {
    if (holds_the_game(chosen)) return chosen;
    throw FileError{fmt::format("TOEPOKE_ROOT is '{}', which lacks data/modes/ or sprites/", chosen)};
  }
  for (fs::path folder = platform::program_path(); folder.has_relative_path(); folder = folder.parent_path()) {
    for (const fs::path& root : {folder.parent_path(), folder.parent_path() / "share" / "toepoke"}) {
      if (holds_the_game(root)) return root;
    }
  }
  throw FileError{
      "cannot find data/ and sprites/ beside or above the program, nor in share/toepoke/; unpack all of the game "
      "before "
      "you start it, or set TOEPOKE_ROOT to the folder that holds them"};
}

std::optional<fs::path> own_folder() {
  try {
    return platform::user_data_folder();
  } catch (const FileError&) {
    return std::nullopt;
  }
}

std::vector<fs::path> contents_of_folder(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code missing;
  for (fs::directory_iterator entry{folder, missing}; entry != fs::directory_iterator{}; entry.increment(missing)) {
    if (!entry->path().filename().string().starts_with('.')) paths.push_back(entry->path());
  }
  std::ranges::sort(paths);
  return paths;
}

bool is_yaml(const fs::path& file) {
  return place_among(file.extension().string(), words(".yaml", ".yml")).has_value();
}

std::vector<fs::path> yaml_files_in(const fs::path& folder) {
  std::vector<fs::path> paths = contents_of_folder(folder);
  std::error_code gone;
  std::erase_if(paths, [&](const fs::path& path) { return !is_yaml(path) || !fs::is_regular_file(path, gone); });
  return paths;
}

}  // namespace toepoke::files
