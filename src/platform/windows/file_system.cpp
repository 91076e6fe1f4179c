#include "platform/file_system.hpp"

#include <array>
#include <cerrno>
#include <string>

#include <io.h>
#include <windows.h>

#include "platform/user_files.hpp"

namespace toepoke::platform {

namespace fs = std::filesystem;

namespace {

[[noreturn]] void fail() { throw std::system_error{static_cast<int>(GetLastError()), std::system_category()}; }

}  // namespace

// Windows cannot lock a folder, so one lock serves for all of them.
FolderLock lock_folder(const fs::path& /*folder*/) {
  const HANDLE mutex = CreateMutexW(nullptr, FALSE, L"Local\\toepoke-saves");
  if (!mutex) fail();
  FolderLock lock{mutex, [](HANDLE held) {
                    ReleaseMutex(held);
                    CloseHandle(held);
                  }};
  if (WaitForSingleObject(mutex, INFINITE) == WAIT_FAILED) fail();
  return lock;
}

void write_through(std::FILE* file) {
  if (_commit(_fileno(file)) != 0) throw std::system_error{errno, std::generic_category()};
}

// A file cannot be renamed or replaced while anybody reads it, as a virus scanner does for a moment with each new one.
void rename_over(const fs::path& from, const fs::path& to) {
  constexpr int most_tries = 40;
  constexpr DWORD pause = 25;  // ms
  for (int tries = 1; !MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
       ++tries) {
    const bool in_use = GetLastError() == ERROR_ACCESS_DENIED || GetLastError() == ERROR_SHARING_VIOLATION;
    if (!in_use || tries == most_tries) fail();
    Sleep(pause);
  }
}

bool may_write_to(const fs::path& path) { return _waccess(path.c_str(), W_OK) == 0; }

unsigned long process_number() { return GetCurrentProcessId(); }

// NUL and named pipes have full names of this form. Opening a pipe to ask about it would use it up.
bool is_stream(const fs::path& path) {
  std::array<wchar_t, MAX_PATH> full{};
  GetFullPathNameW(path.c_str(), full.size(), full.data(), nullptr);
  return std::wstring_view{full.data()}.starts_with(LR"(\\.\)");
}

// The C library's goes in the root of the drive, where only an administrator may write.
std::FILE* temporary_file() {
  std::array<wchar_t, MAX_PATH + 1> folder{};
  std::array<wchar_t, MAX_PATH> name{};
  GetTempPathW(folder.size(), folder.data());
  GetTempFileNameW(folder.data(), L"toe", 0, name.data());
  return _wfopen(name.data(), L"w+bTD");  // temporary, and deleted when closed
}

}  // namespace toepoke::platform
