#include <cstdlib>
#include <memory>

#include <shlobj.h>

#include "core/file_error.hpp"
#include "platform/user_files.hpp"

namespace toepoke::platform {

namespace fs = std::filesystem;

fs::path user_config_folder() {
  if (const wchar_t* profile = _wgetenv(L"APPDATA"); profile && *profile != L'\0') return fs::path{profile} / "toepoke";
  throw FileError{"there is no folder for your files; set APPDATA"};
}

fs::path user_data_folder() { return user_config_folder(); }

fs::path downloads_folder() {
  wchar_t* name = nullptr;
  const HRESULT result = SHGetKnownFolderPath(FOLDERID_Downloads, KF_FLAG_DEFAULT, nullptr, &name);
  const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owner{name, CoTaskMemFree};
  return SUCCEEDED(result) ? fs::path{name} : user_data_folder().parent_path();
}

std::vector<fs::path> drives() {
  std::vector<fs::path> roots;
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    if ((GetLogicalDrives() >> (letter - 'A') & 1) != 0) roots.emplace_back(letter + std::string{":\\"});
  }
  return roots;
}

}  // namespace toepoke::platform
