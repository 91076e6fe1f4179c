#include "content/weights_text.hpp"

#include <map>

#include <fmt/core.h>

namespace toepoke {

std::string weights_text(std::span<const Tunable> tunables) {
  std::map<std::string_view, std::string> sections;
  for (const Tunable& tunable : tunables) {
    const std::string_view path = tunable.path;
    const std::size_t dot = path.find('.');
    sections[path.substr(0, dot)] += fmt::format("  {}: {}\n", path.substr(dot + 1), tunable.value);
  }
  std::string text = "about: Saved from the overlay.\n";
  for (const auto& [section, lines] : sections) text += fmt::format("\n{}:\n{}", section, lines);
  return text;
}

}  // namespace toepoke
