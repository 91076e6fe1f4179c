#include "content/locations.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "content/file_error.hpp"
#include "content/file_kind.hpp"
#include "content/letters.hpp"
#include "content/user_files.hpp"
#include "content/words.hpp"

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

std::optional<fs::path> own_folder() {
  try {
    return user_data_folder();
  } catch (const FileError&) {
    return std::nullopt;
  }
}

bool seems_to_be(std::string_view kind, const fs::path& path) {
  try {
    return folder_for(kind_by_keys(Yaml::load(path))) == kind;
  } catch (const FileError&) {
    return false;
  }
}

std::vector<fs::path> own_files_of(std::string_view kind) {
  const std::optional<fs::path> folder = own_folder();
  if (!folder) return {};
  std::vector<fs::path> paths = yaml_files_in(*folder / kind);
  for (const fs::path& loose : yaml_files_in(*folder)) {
    if (seems_to_be(kind, loose)) paths.push_back(loose);
  }
  return paths;
}

// An id goes into settings, saves and traces, and a file's name can be any bytes at all.
std::string id_from(const fs::path& path) {
  std::string id = path.stem().string();
  std::ranges::replace_if(id, [](char byte) { return byte == '\n' || byte == '\t'; }, '_');
  for (std::size_t at = length_of_text(id); at < id.size(); at = length_of_text(id)) id[at] = '_';
  if (id.starts_with(' ')) id.front() = '_';
  if (id.ends_with(' ')) id.back() = '_';
  return id;
}

}  // namespace

fs::path game_root() {
  if (const char* chosen = std::getenv("TOEPOKE_ROOT")) {
    if (holds_the_game(chosen)) return chosen;
    throw FileError{fmt::format("TOEPOKE_ROOT is '{}', which lacks data/modes/ or sprites/", chosen)};
  }
  for (fs::path folder = program_path(); folder.has_relative_path(); folder = folder.parent_path()) {
    for (const fs::path& root : {folder.parent_path(), folder.parent_path() / "share" / "toepoke"}) {
      if (holds_the_game(root)) return root;
    }
  }
  throw FileError{
      "cannot find data/ and sprites/ above the program, nor in share/toepoke/; set TOEPOKE_ROOT to the folder that "
      "holds them"};
}

std::vector<fs::path> yaml_files_in(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator{folder, missing}) {
    const std::string extension = entry.path().extension().string();
    const bool yaml = same_word(extension, ".yaml") || same_word(extension, ".yml");
    const bool hidden = entry.path().filename().string().starts_with('.');
    if (yaml && !hidden && entry.is_regular_file(missing)) paths.push_back(entry.path());
  }
  std::ranges::sort(paths);
  return paths;
}

std::vector<fs::path> own_files() {
  const std::optional<fs::path> folder = own_folder();
  if (!folder) return {};
  std::vector<fs::path> paths = yaml_files_in(*folder);
  for (const FileKind kind : moddable_kinds) {
    std::ranges::copy(yaml_files_in(*folder / folder_for(kind)), std::back_inserter(paths));
  }
  return paths;
}

std::vector<DataFile> data_files(std::string_view kind) {
  std::vector<DataFile> files;
  for (const fs::path& path : yaml_files_in(game_root() / "data" / kind)) files.push_back({id_from(path), path});
  for (const fs::path& path : own_files_of(kind)) {
    std::string id = id_from(path);
    while (std::ranges::any_of(files, [&](const DataFile& file) { return same_word(file.id, id); }))
      id.insert(0, "my-");
    files.push_back({id, path, true});
  }
  std::ranges::sort(files, {}, &DataFile::id);
  return files;
}

std::vector<std::string> data_ids(std::string_view kind) {
  std::vector<std::string> ids;
  for (const DataFile& file : data_files(kind)) ids.push_back(file.id);
  return ids;
}

std::string data_id_named_by(const Yaml& value, std::string_view kind) {
  const std::vector<std::string> ids = data_ids(kind);
  return ids[value.choice(std::vector<std::string_view>{ids.begin(), ids.end()})];
}

fs::path data_file(std::string_view kind, std::string_view id) {
  const std::vector<DataFile> files = data_files(kind);
  const auto found = std::ranges::find(files, id, &DataFile::id);
  return found != files.end() ? found->path : game_root() / "data" / kind / fmt::format("{}.yaml", id);
}

}  // namespace toepoke
