#include "files/letters.hpp"

#include <array>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

namespace toepoke::files {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

// Of the first letter; negative if it is not well formed.
utf8proc_int32_t code_of(std::string_view text) {
  utf8proc_int32_t code = -1;
  utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
  return code;
}

std::string normalised(std::string_view text, utf8proc_option_t form) {
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t size = utf8proc_map(bytes_of(text), std::ssize(text), &bytes, form);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{bytes, std::free};
  return size < 0 ? std::string{text} : std::string(bytes, bytes + size);
}

std::string recased(std::string_view text, utf8proc_int32_t (*change)(utf8proc_int32_t)) {
  std::string result;
  for (const std::string_view letter : letters_of(text)) {
    const utf8proc_int32_t code = code_of(letter);
    result += code < 0 ? std::string{letter} : utf8_of(static_cast<char32_t>(change(code)));
  }
  return result;
}

}  // namespace

std::string utf8_of(char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const utf8proc_ssize_t size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
  return {bytes.begin(), bytes.begin() + size};
}

std::size_t length_of_text(std::string_view bytes) {
  std::size_t length = 0;
  while (length < bytes.size()) {
    utf8proc_int32_t code = -1;
    const utf8proc_ssize_t size = utf8proc_iterate(bytes_of(bytes) + length, std::ssize(bytes.substr(length)), &code);
    if (size <= 0 || (code < ' ' && code != '\n' && code != '\t')) break;
    length += static_cast<std::size_t>(size);
  }
  return length;
}

std::vector<std::string_view> letters_of(std::string_view text) {
  const auto continues_a_letter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U; };
  std::vector<std::string_view> letters;
  while (!text.empty()) {
    std::size_t size = 1;
    while (size < text.size() && continues_a_letter(text[size])) ++size;
    letters.push_back(text.substr(0, size));
    text.remove_prefix(size);
  }
  return letters;
}

std::string capitals(std::string_view text) { return recased(text, utf8proc_toupper); }

std::string small_letters(std::string_view text) { return recased(text, utf8proc_tolower); }

std::string title_case(std::string_view text) {
  std::string result;
  int place = 0;  // in its word
  for (const std::string_view letter : letters_of(text)) {
    result += place++ == 0 ? capitals(letter) : small_letters(letter);
    // O'Neil, but Queen's.
    if (letter == " " || letter == "-" || letter == "." || (letter == "'" && place <= 2)) place = 0;
  }
  return result;
}

std::string composed(std::string_view text) { return normalised(text, UTF8PROC_COMPOSE); }

std::string decomposed(std::string_view text) { return normalised(text, UTF8PROC_DECOMPOSE); }

std::string unaccented(std::string_view text) {
  return normalised(text, static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK));
}

std::string folded(std::string_view text) {
  // A Turkish keyboard's capital of i.
  constexpr std::string_view dotted = "İ";
  std::string result = capitals(composed(text));
  for (auto at = result.find(dotted); at != std::string::npos; at = result.find(dotted, at)) {
    result.replace(at, dotted.size(), 1, 'I');
  }
  return result;
}

std::string shortened(std::string_view text) {
  constexpr std::size_t most_letters = 60;
  const std::vector<std::string_view> letters = letters_of(text.substr(0, 4 * most_letters + 1));
  if (letters.size() <= most_letters) return std::string{text};
  return std::string{text.begin(), letters[most_letters].begin()} + "...";
}

}  // namespace toepoke::files
