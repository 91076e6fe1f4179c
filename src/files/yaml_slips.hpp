// The slips that people make in typing YAML, where a parser would misread them or blame the wrong line.
#pragma once

#include <string>
#include <string_view>

namespace toepoke::files {

// Before parsing: tabs, colours that would be comments, code fences, endless brackets. Throws FileError.
void refuse_slips(std::string_view text, const std::string& file);

// What is wrong with a value that was parsed from the start of `source`, or nothing.
std::string slip_in_value(std::string_view source, std::string_view value);

// A phone or a word processor turns the quotes that were typed round a text into “these”, which YAML would keep.
std::string_view without_curly_quotes(std::string_view text);
bool leaves_curly_quote_open(std::string_view text);

// A word in small letters has a colon and then more, as in `Gran role:keeper`.
bool holds_key_without_space(std::string_view text);

// As in `name:Rovers`.
bool lacks_space_after_colon(std::string_view line);

}  // namespace toepoke::files
