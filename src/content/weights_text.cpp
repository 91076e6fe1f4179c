#include "content/weights_text.hpp"

#include <map>

#include <fmt/format.h>

#include "content/tunables_file.hpp"

namespace toepoke {

std::string weights_text(std::span<const Tunable> tunables) {
  std::map<std::string_view, std::string> sections;
  for (const Tunable& tunable : tunables) {
    sections[section_of(tunable)] += fmt::format("  {}: {}\n", name_of(tunable), tunable.value);
  }
  std::string text = "about: Saved from the overlay.\n";
  for (const auto& [section, lines] : sections) text += fmt::format("\n{}:\n{}", section, lines);
  return text;
}

}  // namespace toepoke
