#include "catalogue/data_files.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "assets/sheet_file.hpp"
#include "files/letters.hpp"
#include "files/locations.hpp"
#include "files/words.hpp"

namespace toepoke::catalogue {

namespace fs = std::filesystem;

namespace {

// An id goes into settings, saves and traces, and a file's name can be any bytes at all.
std::string id_from(std::string id) {
  std::ranges::replace_if(id, [](char byte) { return byte == '\n' || byte == '\t'; }, '_');
  for (std::size_t at = files::length_of_text(id); at < id.size(); at = files::length_of_text(id)) id[at] = '_';
  if (id.starts_with(' ')) id.front() = '_';
  if (id.ends_with(' ')) id.back() = '_';
  return id;
}

std::variant<files::Yaml, FileError> contents_or_fault(const fs::path& path) {
  try {
    return files::Yaml::load(path);
  } catch (const FileError& error) {
    return error;
  }
}

std::vector<fs::path> teams_in_folders(const fs::path& own) {
  std::vector<fs::path> paths;
  for (const fs::path& folder : team_folders_in(own))
    std::ranges::copy(files::yaml_files_in(folder), std::back_inserter(paths));
  return paths;
}

std::vector<fs::path> with_files_of_each_kind(std::vector<fs::path> paths, const fs::path& folder) {
  for (const FileKind kind : moddable_kinds) {
    std::ranges::copy(files::yaml_files_in(folder / folder_for(kind)), std::back_inserter(paths));
  }
  return paths;
}

}  // namespace

std::vector<fs::path> team_folders_in(const fs::path& own) {
  std::vector<fs::path> folders = files::contents_of_folder(own / folder_for(FileKind::Team));
  std::error_code gone;
  std::erase_if(folders, [&](const fs::path& path) { return files::is_yaml(path) || !fs::is_directory(path, gone); });
  return folders;
}

std::vector<fs::path> club_files() { return files::yaml_files_in(files::game_root() / "data" / "clubs"); }

std::vector<fs::path> installed_files() {
  const fs::path data = files::game_root() / "data";
  std::vector<fs::path> paths = files::yaml_files_in(data / folder_for(FileKind::Tuning));
  std::ranges::move(club_files(), std::back_inserter(paths));
  return with_files_of_each_kind(paths, data);
}

std::vector<fs::path> own_files() {
  const std::optional<fs::path> folder = files::own_folder();
  if (!folder) return {};
  std::vector<fs::path> paths = with_files_of_each_kind(files::yaml_files_in(*folder), *folder);
  std::ranges::move(teams_in_folders(*folder), std::back_inserter(paths));
  return paths;
}

DataFiles::DataFiles() : sheet_{assets::load_sheet()}, palette_{assets::load_palette()} {
  std::set<std::pair<FileKind, std::string>> taken;
  const auto add = [&](FileKind kind, const fs::path& path, bool own, const std::string& folder = "") {
    std::string id = id_from(path.stem().string());
    if (!folder.empty() && taken.contains({kind, files::folded(id)})) id.insert(0, folder + '-');
    while (!taken.emplace(kind, files::folded(id)).second) id.insert(0, "my-");
    files_[kind].push_back({id, path, own, folder});
  };
  const fs::path data = files::game_root() / "data";
  const std::optional<fs::path> own = files::own_folder();
  for (const FileKind kind : moddable_kinds) {
    for (const fs::path& path : files::yaml_files_in(data / folder_for(kind))) add(kind, path, false);
    if (!own) continue;
    for (const fs::path& path : files::yaml_files_in(*own / folder_for(kind))) add(kind, path, true);
  }
  for (const fs::path& loose : own ? files::yaml_files_in(*own) : std::vector<fs::path>{}) {
    try {
      add(kind_by_keys(read(loose)), loose, true);
    } catch (const FileError&) {
      continue;  // it is of no kind, and `Catalogue::problems` says why
    }
  }
  for (const fs::path& path : own ? teams_in_folders(*own) : std::vector<fs::path>{})
    add(FileKind::Team, path, true, id_from(path.parent_path().filename().string()));
  for (auto& [kind, files] : files_) std::ranges::sort(files, {}, &DataFile::id);
}

DataFiles::Stamps DataFiles::stamps_now() {
  Stamps stamps;
  for (const std::vector<fs::path>& paths : {installed_files(), own_files()}) {
    std::error_code gone;
    for (const fs::path& path : paths) stamps[path] = {fs::last_write_time(path, gone), fs::file_size(path, gone)};
  }
  return stamps;
}

bool DataFiles::saw_the_same(const fs::path& path, const DataFiles& other) const {
  const auto ours = stamps_.find(path);
  const auto theirs = other.stamps_.find(path);
  return ours != stamps_.end() && theirs != other.stamps_.end() && ours->second == theirs->second;
}

std::span<const DataFile> DataFiles::of(FileKind kind) const {
  const auto found = files_.find(kind);
  return found == files_.end() ? std::span<const DataFile>{} : found->second;
}

std::vector<std::string_view> DataFiles::ids(FileKind kind) const {
  std::vector<std::string_view> ids;
  for (const DataFile& file : of(kind)) ids.emplace_back(file.id);
  return ids;
}

const DataFile* DataFiles::find(FileKind kind, std::string_view id) const {
  const std::optional<int> place = files::place_among(id, ids(kind));
  return place ? &of(kind)[*place] : nullptr;
}

std::span<const assets::Stadium> DataFiles::stadiums() const {
  if (stadiums_.empty()) stadiums_ = assets::read_stadiums(read(assets::stadiums_path()), palette_);
  return stadiums_;
}

std::string DataFiles::id_named_by(const files::Yaml& value, FileKind kind) const {
  return of(kind)[value.choice(ids(kind))].id;
}

std::string DataFiles::chosen_id(FileKind kind, const std::string& choice) const {
  if (const DataFile* const file = find(kind, choice)) return file->id;
  if (of(kind).empty()) throw UsageError{fmt::format("there is no '{}', and you have no {}", choice, folder_for(kind))};
  throw UsageError{
      fmt::format("'{}' is not one of the {}; {}", choice, folder_for(kind), files::suggestion(choice, ids(kind)))};
}

// A known id wins over a path, since an id may have a dot in it.
DataFile DataFiles::chosen(FileKind kind, const std::string& choice) const {
  const fs::path path = choice;
  std::error_code unreachable;
  const bool is_file = path.has_extension() || path.has_parent_path() || fs::exists(path, unreachable);
  if (is_file && !find(kind, choice)) return {path.stem().string(), path};
  return *find(kind, chosen_id(kind, choice));
}

files::Yaml DataFiles::read(const fs::path& path) const {
  auto found = read_.find(path);
  if (found == read_.end()) found = read_.emplace(path, contents_or_fault(path)).first;
  if (const auto* fault = std::get_if<FileError>(&found->second)) throw FileError{*fault};
  return std::get<files::Yaml>(found->second);
}

files::Yaml DataFiles::read(FileKind kind, std::string_view id) const {
  const DataFile* const file = find(kind, id);
  return read(file ? file->path : files::game_root() / "data" / folder_for(kind) / fmt::format("{}.yaml", id));
}

}  // namespace toepoke::catalogue
