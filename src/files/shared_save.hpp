// A saved game that another open copy of Toepoke may be playing too. Two ways of going on from one save cannot be
// joined, so the copy that comes second saves under a new name, and neither loses anything.
//
// A file whose parts stand alone, as the settings do, is changed in place with `update_file` instead.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "files/yaml.hpp"

namespace toepoke::files {

// These throw FileError.
class SharedSave {
 public:
  // Unless it is read first, it is a new save, and takes another name if this one is in use.
  explicit SharedSave(std::filesystem::path path) : path_{std::move(path)} {}

  Yaml read();

  // True if another copy had saved over it, so that it has moved to a new name.
  bool write(const std::string& text);

  // Since this copy last read or wrote it.
  [[nodiscard]] bool changed_elsewhere() const;

  // What this copy last read or wrote.
  [[nodiscard]] const std::optional<std::string>& last_seen() const { return last_seen_; }

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
  std::optional<std::string> last_seen_;
};

}  // namespace toepoke::files
