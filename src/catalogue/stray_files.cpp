#include "catalogue/stray_files.hpp"

#include <fmt/format.h>

#include "catalogue/data_files.hpp"
#include "catalogue/file_kind.hpp"
#include "core/file_error.hpp"
#include "files/locations.hpp"
#include "files/words.hpp"

namespace toepoke::catalogue {

namespace fs = std::filesystem;

namespace {

constexpr auto added_by_editors = words(".txt", ".text", ".rtf", ".doc", ".docx", ".odt");
constexpr auto slips_for_yaml = words("", ".txt", ".ymal", ".yam", ".yaml ", ".yaml.", ".yalm", ".json");

bool reads_as_data(const fs::path& file) {
  try {
    return kind_by_keys(files::Yaml::load(file)) != FileKind::Weights;
  } catch (const FileError&) {
    return false;
  }
}

std::optional<std::string> fault_in_name(const fs::path& file) {
  const std::string extension = file.extension().string();
  const bool twice_named = files::is_yaml(file.stem()) && files::place_among(extension, added_by_editors);
  if (!twice_named && !(files::place_among(extension, slips_for_yaml) && reads_as_data(file))) return std::nullopt;
  return fmt::format("only .yaml files are read; save it as plain text, named {}{}", file.stem().string(),
                     twice_named ? "" : ".yaml");
}

std::optional<std::string> fault_in_folder(const std::string& name) {
  if (files::same_word(name, folder_for(FileKind::Tuning))) {
    return "the game's tuning cannot be replaced; put what you want changed in a file of weights/";
  }
  if (name == folder_for(FileKind::Night)) return std::nullopt;  // or nights/ would pass for a misspelt weights/
  for (const FileKind kind : moddable_kinds) {
    if (name == folder_for(kind) || !files::is_slip_for(name, folder_for(kind))) continue;
    return fmt::format("the folder {}/ is not read; move this file to {}/", name, folder_for(kind));
  }
  return std::nullopt;
}

}  // namespace

std::vector<StrayFile> stray_files() {
  std::vector<StrayFile> strays;
  const auto note = [&](const fs::path& file, const std::optional<std::string>& fault) {
    if (fault) strays.push_back({file, FileError{file.string(), 1, *fault}.what()});
  };
  const auto note_names_in = [&](const fs::path& folder) {
    for (const fs::path& file : files::contents_of_folder(folder)) {
      if (std::error_code gone; fs::is_regular_file(file, gone)) note(file, fault_in_name(file));
    }
  };
  const std::optional<fs::path> own = files::own_folder();
  if (!own) return strays;
  note_names_in(*own);
  for (const FileKind kind : moddable_kinds) note_names_in(*own / folder_for(kind));
  for (const fs::path& folder : team_folders_in(*own)) note_names_in(folder);
  for (const fs::path& folder : files::contents_of_folder(*own)) {
    for (const fs::path& file : files::yaml_files_in(folder)) note(file, fault_in_folder(folder.filename().string()));
  }
  return strays;
}

}  // namespace toepoke::catalogue
