// The files of data/ and the person's own, by kind and id. The folders are listed once, and no file is read twice.
#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "assets/palette_file.hpp"
#include "assets/stadium_file.hpp"
#include "catalogue/file_kind.hpp"
#include "core/file_error.hpp"
#include "files/yaml.hpp"
#include "match/clips/sheet.hpp"

namespace toepoke::catalogue {

// A person's own is in the folder of its kind, or loose beside that. It never replaces one of the game's: a second
// `reds` is `my-reds`.
struct DataFile {
  std::string id;
  std::filesystem::path path;
  bool own = false;
  std::string folder{};  // within teams/, if it is in one
};

// Those of data/, and the person's own, of every kind.
std::vector<std::filesystem::path> installed_files();
std::vector<std::filesystem::path> own_files();

// The invented clubs of a career. They are teams, but in no picker.
std::vector<std::filesystem::path> club_files();

// Those within the teams/ of a person's folder. They are read too, but not any within them.
std::vector<std::filesystem::path> team_folders_in(const std::filesystem::path& own);

// For one thread at a time. All but `outdated` throw FileError.
class DataFiles {
 public:
  DataFiles();

  // Both in alphabetical order, and whether or not the files are sound.
  [[nodiscard]] std::span<const DataFile> of(FileKind kind) const;
  [[nodiscard]] std::vector<std::string_view> ids(FileKind kind) const;

  // In any letter case. Null if there is none.
  [[nodiscard]] const DataFile* find(FileKind kind, std::string_view id) const;

  // The id that a value in some file names.
  [[nodiscard]] std::string id_named_by(const files::Yaml& value, FileKind kind) const;

  // By an id or a path, as on the command line. Throws UsageError for an unknown id.
  [[nodiscard]] DataFile chosen(FileKind kind, const std::string& choice) const;
  [[nodiscard]] std::string chosen_id(FileKind kind, const std::string& choice) const;

  [[nodiscard]] files::Yaml read(const std::filesystem::path& path) const;
  [[nodiscard]] files::Yaml read(FileKind kind, std::string_view id) const;

  [[nodiscard]] const Sheet& sheet() const { return sheet_; }
  [[nodiscard]] const assets::Palette& palette() const { return palette_; }
  [[nodiscard]] std::span<const assets::Stadium> stadiums() const;

  // A file has come, gone or been changed since the folders were listed.
  [[nodiscard]] bool outdated() const { return stamps_ != stamps_now(); }

  // That file was as long and as old when both were made.
  [[nodiscard]] bool saw_the_same(const std::filesystem::path& path, const DataFiles& other) const;

 private:
  using Stamps = std::map<std::filesystem::path, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

  static Stamps stamps_now();

  Stamps stamps_ = stamps_now();
  Sheet sheet_;
  assets::Palette palette_;
  std::map<FileKind, std::vector<DataFile>> files_;
  mutable std::map<std::filesystem::path, std::variant<files::Yaml, FileError>> read_;
  mutable std::vector<assets::Stadium> stadiums_;  // once they are needed
};

}  // namespace toepoke::catalogue
