// The letters of UTF-8 text in any alphabet, whatever the locale. This is the only code that sees utf8proc.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace toepoke::files {

std::string utf8_of(char32_t code);

// How many bytes at the start are well-formed text, with no control characters but line ends and tabs.
std::size_t length_of_text(std::string_view bytes);

// A stray byte counts as a letter.
std::vector<std::string_view> letters_of(std::string_view text);

// The rest give back text that is not well formed as it is.
std::string capitals(std::string_view text);
std::string small_letters(std::string_view text);
std::string title_case(std::string_view text);  // O'NEIL-SMITH becomes O'Neil-Smith
std::string composed(std::string_view text);    // each accent is part of its letter
std::string decomposed(std::string_view text);  // each accent follows its letter
std::string unaccented(std::string_view text);  // Zoë becomes Zoe
std::string folded(std::string_view text);      // the same for texts that differ only in case

// Cut short with dots, for a message.
std::string shortened(std::string_view text);

}  // namespace toepoke::files
