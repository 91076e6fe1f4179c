#include "files/text_file.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <string_view>
#include <system_error>

#include <fmt/format.h>

#include "core/file_error.hpp"
#include "files/letters.hpp"

namespace toepoke::files {
namespace {

// Notepad's "Unicode", which opens with a mark of its byte order. A path is the standard library's way to convert it.
std::string from_utf16(std::string_view bytes, const std::string& name) {
  const std::size_t high = bytes.starts_with('\xfe') ? 0 : 1;
  std::u16string units;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    const auto byte = [&](std::size_t which) { return static_cast<unsigned char>(bytes[at + which]); };
    units += static_cast<char16_t>(byte(high) << 8 | byte(1 - high));
  }
  const auto damage = [&] {
    return FileError{name, 1, "this UTF-16 file is cut short or damaged; save it again as UTF-8"};
  };
  if (bytes.size() % 2 != 0) throw damage();
  try {
    return std::filesystem::path{units}.string();
  } catch (const std::system_error&) {
    throw damage();
  }
}

// Text pasted from a web page has no-break spaces where its author typed plain ones.
std::string with_plain_spacing(std::string_view text) {
  std::string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view pair = text.substr(at, 2);
    if (pair == "\u00a0") {
      result += ' ';
      ++at;
    } else if (pair != "\r\n") {
      result += text[at] == '\r' ? '\n' : text[at];
    }
  }
  return result;
}

void require_utf8(std::string_view text, const std::string& name) {
  const std::size_t at = length_of_text(text);
  if (at == text.size()) return;
  const auto line = static_cast<int>(std::ranges::count(text.substr(0, at), '\n')) + 1;
  const auto byte = static_cast<unsigned char>(text[at]);
  throw FileError{name, line, fmt::format("byte 0x{:02x} is not UTF-8 text; save the file as UTF-8", byte)};
}

}  // namespace

std::string decoded_text(std::string bytes, const std::string& name) {
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) bytes = from_utf16(bytes, name);
  if (bytes.starts_with("\xef\xbb\xbf")) bytes.erase(0, 3);
  std::string text = with_plain_spacing(bytes);
  require_utf8(text, name);
  return text;
}

std::string read_bytes(const std::filesystem::path& path) {
  const std::string name = path.string();
  if (std::error_code unreachable; std::filesystem::is_directory(path, unreachable))
    throw FileError{name, 1, "cannot read this file: Is a directory"};
  std::ifstream file{path, std::ios::binary};
  if (!file) throw FileError{name, 1, "cannot open this file: " + std::generic_category().message(errno)};

  std::string bytes;
  for (std::array<char, 8192> piece; file && bytes.size() <= max_file_bytes;) {
    bytes.append(piece.data(), file.read(piece.data(), piece.size()).gcount());
  }
  if (file.bad()) throw FileError{name, 1, "cannot read this file: " + std::generic_category().message(errno)};
  if (bytes.size() > max_file_bytes) {
    throw FileError{name, 1, fmt::format("the file is larger than the limit of {} KB", max_file_bytes / 1024)};
  }
  return bytes;
}

std::string read_text_file(const std::filesystem::path& path) { return decoded_text(read_bytes(path), path.string()); }

}  // namespace toepoke::files
