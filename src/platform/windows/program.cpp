#include "platform/program.hpp"

#include <cstdio>
#include <cstdlib>
#include <iostream>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace toepoke::platform {
namespace {

constexpr DWORD longest_path = 32'768;

bool is_connected(DWORD stream) { return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN; }

std::filesystem::path path_of(DWORD stream) {
  if (GetFileType(GetStdHandle(stream)) != FILE_TYPE_DISK) return {};
  std::wstring name(longest_path, L'\0');
  name.resize(GetFinalPathNameByHandleW(GetStdHandle(stream), name.data(), longest_path, FILE_NAME_NORMALIZED));
  // The standard library does not know this way of writing a drive.
  const std::wstring_view prefix = LR"(\\?\)";
  return name.starts_with(prefix) ? name.substr(prefix.size()) : name;
}

// toepoke.exe has no console, so that none opens beside the game. Typed at a prompt, it prints in that one.
void borrow_the_terminal() {
  const bool has_output = is_connected(STD_OUTPUT_HANDLE);
  const bool has_errors = is_connected(STD_ERROR_HANDLE);
  if ((has_output && has_errors) || !AttachConsole(ATTACH_PARENT_PROCESS)) return;
  if (!has_output) std::freopen("CONOUT$", "w", stdout);
  if (!has_errors) std::freopen("CONOUT$", "w", stderr);
}

}  // namespace

void settle_in() {
  borrow_the_terminal();
  // A trace is the same bytes on every system.
  if (GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) != FILE_TYPE_CHAR) _setmode(_fileno(stdout), _O_BINARY);
  static const UINT terminals_own = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] { SetConsoleOutputCP(terminals_own); });
}

std::filesystem::path program_path() {
  std::wstring name(longest_path, L'\0');
  name.resize(GetModuleFileNameW(nullptr, name.data(), longest_path));
  return name;
}

std::filesystem::path standard_input_path() { return path_of(STD_INPUT_HANDLE); }

std::filesystem::path standard_output_path() { return path_of(STD_OUTPUT_HANDLE); }

void say_last_words(const std::string& text) {
  if (is_connected(STD_ERROR_HANDLE)) {
    std::cerr << text << '\n';
  } else {
    MessageBoxA(nullptr, text.c_str(), "Toepoke", MB_OK | MB_ICONERROR);  // the manifest makes this UTF-8
  }
}

}  // namespace toepoke::platform
