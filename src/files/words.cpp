#include "files/words.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "files/letters.hpp"

namespace toepoke::files {
namespace {

constexpr std::size_t most_choices_listed = 24;
constexpr std::size_t longest_word = 80;

char lower(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a.substr(0, longest_word)) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t replace = diagonal + (lower(letter) == lower(b[at - 1]) ? 0 : 1);
      diagonal = std::exchange(row[at], std::min({replace, row[at] + 1, row[at - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

bool same_word(std::string_view a, std::string_view b) {
  return is_ascii(a) && is_ascii(b) ? std::ranges::equal(a, b, {}, lower, lower) : folded(a) == folded(b);
}

bool is_slip_for(std::string_view word, std::string_view meant) {
  return edit_distance(word, meant) <= (meant.size() + 1) / 3;
}

std::optional<int> place_among(std::string_view word, std::span<const std::string_view> names) {
  const auto found = std::ranges::find_if(names, [&](std::string_view name) { return same_word(name, word); });
  if (found == names.end()) return std::nullopt;
  return static_cast<int>(found - names.begin());
}

std::optional<double> parse_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0;
  const auto result = std::from_chars(text.data(), text.data() + text.size(), value);
  if (result.ec != std::errc{} || result.ptr != text.data() + text.size() || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> choices) {
  if (choices.empty()) return "nothing belongs here";
  const auto slips = [&](std::string_view choice) { return edit_distance(word, choice); };
  const std::string_view nearest = *std::ranges::min_element(choices, {}, slips);
  if (is_slip_for(word, nearest) || choices.size() > most_choices_listed) {
    return fmt::format("did you mean '{}'?", nearest);
  }
  std::string list;
  for (const std::string_view choice : choices) list += fmt::format("{}{}", list.empty() ? "" : ", ", choice);
  return "the choices are " + list;
}

}  // namespace toepoke::files
