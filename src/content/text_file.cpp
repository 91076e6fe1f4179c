#include "content/text_file.hpp"

#include <algorithm>
#include <bit>
#include <cerrno>
#include <fstream>
#include <string_view>
#include <system_error>

#include <fmt/core.h>

#include "content/file_error.hpp"

namespace toepoke {
namespace {

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  int followers = 1;
  if (code >= 0x800) ++followers;
  if (code >= 0x10000) ++followers;
  text += static_cast<char>((0xff80U >> followers) | (code >> (6 * followers)));
  while (followers-- > 0) text += static_cast<char>(0x80U | ((code >> (6 * followers)) & 0x3fU));
}

std::string from_utf16(std::string_view bytes, bool big_endian, const std::string& name) {
  if (bytes.size() % 2 != 0) throw FileError{name, 1, "this UTF-16 file is cut short; save it again as UTF-8"};
  const auto unit_at = [&](std::size_t at) -> char32_t {
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first * 256U + second : second * 256U + first;
  };
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t code = unit_at(at);
    if (code >= 0xd800 && code < 0xdc00 && at + 2 < bytes.size()) {
      at += 2;
      code = 0x10000 + ((code - 0xd800) << 10U) + (unit_at(at) & 0x3ffU);
    }
    append_utf8(text, code);
  }
  return text;
}

std::string with_unix_line_ends(std::string_view text) {
  std::string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at, 2) != "\r\n") result += text[at] == '\r' ? '\n' : text[at];
  }
  return result;
}

// The length of the well-formed character that starts the text, or 0.
std::size_t character_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return lead >= ' ' || lead == '\n' || lead == '\t' ? 1 : 0;
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size < 2 || size > 4 || size > text.size()) return 0;
  char32_t code = lead & (0x7fU >> size);
  for (const char byte : text.substr(1, size - 1)) code = (code << 6U) | (static_cast<unsigned char>(byte) & 0x3fU);
  std::string again;
  append_utf8(again, code);
  const bool in_unicode = code < 0xd800 || (code >= 0xe000 && code < 0x110000);
  return in_unicode && again == text.substr(0, size) ? size : 0;
}

void require_utf8(std::string_view text, const std::string& name) {
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t size = character_length(text.substr(at));
    if (size == 0) {
      const auto line = static_cast<int>(std::ranges::count(text.substr(0, at), '\n')) + 1;
      const auto byte = static_cast<unsigned char>(text[at]);
      throw FileError{name, line, fmt::format("byte 0x{:02x} is not UTF-8 text; save the file as UTF-8", byte)};
    }
    at += size;
  }
}

}  // namespace

std::string decoded_text(std::string bytes, const std::string& name) {
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
    bytes = from_utf16(bytes, bytes[0] == '\xfe', name);
  }
  if (bytes.starts_with("\xef\xbb\xbf")) bytes.erase(0, 3);
  std::string text = with_unix_line_ends(bytes);
  require_utf8(text, name);
  // Text pasted from a web page has these where its author typed spaces.
  constexpr std::string_view no_break_space = "\xc2\xa0";
  for (auto at = text.find(no_break_space); at != std::string::npos; at = text.find(no_break_space, at)) {
    text.replace(at, no_break_space.size(), " ");
  }
  return text;
}

std::string read_text_file(const std::filesystem::path& path) {
  const std::string name = path.string();
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) throw FileError{name, 1, "this is a folder; name a file"};
  std::ifstream file{path, std::ios::binary};
  if (!file) throw FileError{name, 1, "cannot open this file: " + std::generic_category().message(errno)};

  std::string bytes(max_file_bytes + 1, '\0');
  file.read(bytes.data(), std::ssize(bytes));
  if (file.bad()) throw FileError{name, 1, "cannot read this file: " + std::generic_category().message(errno)};
  bytes.resize(static_cast<std::size_t>(file.gcount()));
  if (bytes.size() > max_file_bytes) {
    throw FileError{name, 1, fmt::format("the file is larger than the limit of {} KB", max_file_bytes / 1024)};
  }
  return decoded_text(std::move(bytes), name);
}

}  // namespace toepoke
