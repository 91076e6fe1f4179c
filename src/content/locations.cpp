#include "content/locations.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "content/file_error.hpp"

namespace toepoke {

namespace fs = std::filesystem;

namespace {

// Linux only.
fs::path program_path() {
  std::error_code unknown;
  return fs::read_symlink("/proc/self/exe", unknown);
}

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
  for (fs::path folder = program_path(); folder.has_relative_path(); folder = folder.parent_path()) {
    if (holds_the_game(folder.parent_path())) return folder.parent_path();
  }
  throw FileError{"cannot find data/ and sprites/ above the program; set TOEPOKE_ROOT to the folder that holds them"};
}

std::vector<std::string> data_ids(std::string_view kind) {
  std::vector<std::string> ids;
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator{game_root() / "data" / kind, missing}) {
    if (entry.path().extension() == ".yaml") ids.push_back(entry.path().stem().string());
  }
  std::ranges::sort(ids);
  return ids;
}

std::string data_id_named_by(const Yaml& value, std::string_view kind) {
  const std::vector<std::string> ids = data_ids(kind);
  return ids[value.choice(std::vector<std::string_view>{ids.begin(), ids.end()})];
}

fs::path data_file(std::string_view kind, std::string_view id) {
  return game_root() / "data" / kind / fmt::format("{}.yaml", id);
}

}  // namespace toepoke
