// POSIX only.
#include "content/user_files.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>

#include <fmt/core.h>
#include <unistd.h>

#include "content/file_error.hpp"

namespace toepoke {

namespace fs = std::filesystem;

namespace {

// The XDG specification says to ignore a path that is empty or relative.
fs::path xdg_folder(const char* variable, const char* under_home) {
  if (const char* chosen = std::getenv(variable); chosen && *chosen == '/') return fs::path{chosen} / "toepoke";
  if (const char* home = std::getenv("HOME"); home && *home != '\0') return fs::path{home} / under_home / "toepoke";
  throw FileError{fmt::format("there is no home folder for your files; set HOME or {}", variable)};
}

std::error_code write_to_disk(const fs::path& path, std::string_view bytes) {
  std::FILE* const file = std::fopen(path.c_str(), "wb");
  if (!file) return {errno, std::generic_category()};
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0 &&
                       fsync(fileno(file)) == 0;
  const int cause = written ? 0 : errno;
  std::fclose(file);
  return {cause, std::generic_category()};
}

}  // namespace

fs::path user_config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }

fs::path user_data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }

void save_file(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  // A link is followed, not replaced.
  const fs::path target = fs::weakly_canonical(fs::absolute(path), error);
  const fs::path draft = fmt::format("{}.{}.part", target.string(), getpid());
  if (!error) fs::create_directories(target.parent_path(), error);
  if (!error) error = write_to_disk(draft, bytes);
  if (!error) fs::rename(draft, target, error);
  if (!error) return;
  std::error_code ignored;
  fs::remove(draft, ignored);
  throw FileError{path.string(), 1,
                  fmt::format("cannot be saved ({}); check the folder's permissions and free space", error.message())};
}

fs::path set_aside(const fs::path& path) {
  std::error_code error;
  fs::path aside = path.string() + ".damaged";
  for (int number = 2; fs::exists(aside, error); ++number) aside = fmt::format("{}.damaged-{}", path.string(), number);
  fs::rename(path, aside, error);
  if (error) throw FileError{path.string(), 1, fmt::format("cannot be moved aside ({})", error.message())};
  return aside;
}

}  // namespace toepoke
