// Somewhere for a test's files.
#pragma once

#include <filesystem>
#include <string>

namespace toepoke::testing {

// For this program and those that it starts.
void set_variable(const std::string& name, const std::string& value);

// An empty folder that is removed when this goes out of scope.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  // Gives the new file's path.
  [[nodiscard]] std::string write(const std::string& name, const std::string& contents) const;

 private:
  std::filesystem::path path_;
};

// One that holds the person's own files, for this program and those that it starts.
struct ScratchHome : ScratchFolder {
  ScratchHome();
};

// Puts the person's own files under this path, whatever it is.
void move_home_to(const std::filesystem::path& path);

}  // namespace toepoke::testing
