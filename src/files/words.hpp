// Reading the words and numbers that people type, and telling them what would have been right.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace toepoke::files {

// In any letter case.
bool same_word(std::string_view a, std::string_view b);

// The same word, or that with a letter or two wrong.
bool is_slip_for(std::string_view word, std::string_view meant);

// The word's place among the names, in any letter case.
std::optional<int> place_among(std::string_view word, std::span<const std::string_view> names);

// Finite, in any locale, and never octal: 08 is eight.
std::optional<double> parse_number(std::string_view text);

// "did you mean 'x'?" when one choice is close to the word; otherwise the choices.
std::string suggestion(std::string_view word, std::span<const std::string_view> choices);

}  // namespace toepoke::files
