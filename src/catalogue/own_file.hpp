// One of the person's own files while an editor has it open. It may have been typed, and may be open elsewhere too.
#pragma once

#include <optional>

#include "catalogue/data_files.hpp"
#include "files/shared_save.hpp"

namespace toepoke::catalogue {

// Without its extension: in lower case, with nothing that a file system or a shell would mind.
std::string file_name_for(const std::string& name);

// These throw FileError.
class OwnFile {
 public:
  // One that has yet to be saved.
  explicit OwnFile(FileKind kind) : kind_{kind} {}

  // From now on it is that file.
  files::Yaml open(const std::filesystem::path& path);

  // A new one is named after `name`, and so that it takes no other file's id. One that was typed with comments is first
  // copied to NAME.yaml.original. One that is read-only, or has been changed since it was opened, is left alone, and
  // this gets a new name. Gives what the person should be told of these, if anything.
  std::optional<std::string> save(const std::string& text, const std::string& name, const DataFiles& files);

  // The next save is of a new file.
  void let_go() { *this = OwnFile{kind_}; }

  [[nodiscard]] std::optional<std::filesystem::path> path() const;

  // As those files know it. Empty until it has been saved.
  [[nodiscard]] std::string id_in(const DataFiles& files) const;

 private:
  FileKind kind_;
  std::optional<files::SharedSave> file_;
  std::optional<std::string> commented_original_;
};

}  // namespace toepoke::catalogue
