// What there is to choose from, as menus list it: the game's files, and those of the person's own that are sound.
#pragma once

#include <string>
#include <vector>

#include "catalogue/data_files.hpp"
#include "catalogue/team_file.hpp"

namespace toepoke::catalogue {

struct Listing {
  std::string id;
  std::string name;   // the file's `name`, or else its id
  std::string about;  // the file's `about`
};

// These throw FileError if the game's own data is damaged.
class Catalogue {
 public:
  Catalogue();

  [[nodiscard]] const DataFiles& files() const { return files_; }

  // By their `order`, and then by name. A damaged one of the game's is listed too, so that choosing it can say what is
  // wrong.
  [[nodiscard]] std::vector<Listing> listings(FileKind kind) const;

  // It is among those.
  [[nodiscard]] bool offers(FileKind kind, std::string_view id) const;
  // By name.
  [[nodiscard]] std::vector<TeamFile> teams() const;

  // One for each of the person's own files that is left out, as `file:line: cause`.
  [[nodiscard]] std::vector<std::string> problems() const;

 private:
  DataFiles files_;
  std::map<std::filesystem::path, std::string> left_out_;
};

}  // namespace toepoke::catalogue
