#include "platform/file_system.hpp"

#include <cerrno>

#include <dirent.h>
#include <sys/file.h>
#include <unistd.h>

#include "platform/user_files.hpp"

namespace toepoke::platform {

namespace fs = std::filesystem;

FolderLock lock_folder(const fs::path& folder) {
  std::unique_ptr<DIR, int (*)(DIR*)> opened{opendir(folder.c_str()), closedir};
  if (!opened || flock(dirfd(opened.get()), LOCK_EX) != 0) throw std::system_error{errno, std::generic_category()};
  return opened;
}

void write_through(std::FILE* file) {
  if (fsync(fileno(file)) != 0) throw std::system_error{errno, std::generic_category()};
}

void rename_over(const fs::path& from, const fs::path& to) { fs::rename(from, to); }

bool may_write_to(const fs::path& path) { return access(path.c_str(), W_OK) == 0; }

unsigned long process_number() { return getpid(); }

bool is_stream(const fs::path& path) {
  std::error_code missing;
  return fs::is_other(path, missing);
}

std::FILE* temporary_file() { return std::tmpfile(); }

}  // namespace toepoke::platform
