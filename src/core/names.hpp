// What files and traces call an enum's values. Each enum has its table beside it.
#pragma once

#include <array>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace toepoke {

template <class... Words>
constexpr auto words(Words... each) {
  return std::array{std::string_view{each}...};
}

// The names by value, in whatever order they are given. A value that is named twice or passed over does not compile.
template <class Enum, std::size_t Count>
consteval auto names_of(const std::pair<Enum, std::string_view> (&named)[Count]) {  // NOLINT(modernize-avoid-c-arrays)
  std::array<std::string_view, Count> names;
  for (const auto& [value, name] : named) {
    std::string_view& place = names.at(static_cast<std::size_t>(value));
    if (!place.empty()) throw std::logic_error{"this value is named twice"};
    place = name;
  }
  return names;
}

template <class Enum, std::size_t Count>
constexpr std::string_view name_of(Enum value, const std::array<std::string_view, Count>& names) {
  return names.at(static_cast<std::size_t>(value));
}

}  // namespace toepoke
