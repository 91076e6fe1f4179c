#include "files/tunables_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/file_error.hpp"
#include "files/words.hpp"

namespace toepoke::files {

std::string_view section_of(const Tunable& tunable) {
  const std::string_view path = tunable.path;
  return path.substr(0, path.find('.'));
}

std::string_view key_of(const Tunable& tunable) {
  return std::string_view{tunable.path}.substr(section_of(tunable).size() + 1);
}

void read_section(const Yaml& section, std::span<Tunable> tunables, Coverage coverage) {
  const auto belongs = [&](const Tunable& tunable) { return same_word(section_of(tunable), section.key()); };
  std::vector<std::string_view> names;
  for (const Tunable& tunable : tunables) {
    if (belongs(tunable)) names.push_back(key_of(tunable));
  }
  section.allow_only(names);
  for (Tunable& tunable : tunables) {
    if (!belongs(tunable) || (coverage == Coverage::Partial && !section.find(key_of(tunable)))) continue;
    tunable.value = section[key_of(tunable)].number(tunable.lowest, tunable.highest);
  }
}

void read_tunables(const Yaml& file, std::span<Tunable> tunables, Coverage coverage) {
  std::vector<std::string_view> sections;
  for (const Tunable& tunable : tunables) {
    if (!place_among(section_of(tunable), sections)) sections.push_back(section_of(tunable));
  }
  // A file may describe itself, and say where it comes in a list.
  std::vector<std::string_view> keys = sections;
  keys.insert(keys.end(), {"about", "order"});
  file.allow_only(keys);
  for (const std::string_view section : sections) {
    if (coverage == Coverage::Whole || file.find(section)) read_section(file[section], tunables, coverage);
  }
}

bool set_tunable(std::span<Tunable> tunables, std::string_view path, std::string_view value) {
  const auto found =
      std::ranges::find_if(tunables, [&](const Tunable& tunable) { return same_word(tunable.path, path); });
  if (found == tunables.end()) return false;
  const auto number = parse_number(value);
  if (!number || *number < found->lowest || *number > found->highest) {
    throw UsageError{fmt::format("--set: {} cannot be '{}'; it should be a number from {} to {}", path, value,
                                 found->lowest, found->highest)};
  }
  found->value = *number;
  return true;
}

}  // namespace toepoke::files
