// The game's text is UTF-8, and so is what mingw's `path::string()` gives. But a path that is made from a string goes
// through `mbrtowc`, which knows only Windows's old code pages, and so Zoë would become ZoÃ«. The linker sends those
// calls here.
#include <algorithm>
#include <array>
#include <bit>
#include <cwchar>
#include <utility>

#include <windows.h>

namespace toepoke::platform {

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the linker's name for it
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t count,
                                      std::mbstate_t* second_half) {
  // A letter of four bytes is two units, and each call gives one: the first for three bytes, and the second for the
  // last.
  if (*second_half != 0) {
    *unit = static_cast<wchar_t>(std::exchange(*second_half, 0));
    return 1;
  }
  const int size = std::max(std::countl_one(static_cast<unsigned char>(*bytes)), 1);
  std::array<wchar_t, 2> units{};
  if (std::cmp_less(count, size) ||
      MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, size, units.data(), units.size()) == 0) {
    *unit = L'\ufffd';
    return 1;
  }
  *unit = units[0];
  *second_half = units[1];
  return units[1] == 0 ? size : size - 1;
}

}  // namespace toepoke::platform
