// Gives tunables their values: from a file of `section: {name: value}`, or from `section.name=value`.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/tunable.hpp"
#include "files/yaml.hpp"

namespace toepoke::files {

// The two parts of its path.
std::string_view section_of(const Tunable& tunable);
std::string_view key_of(const Tunable& tunable);

// Whether every tunable must be given.
enum class Coverage : std::uint8_t { Whole, Partial };

void read_section(const Yaml& section, std::span<Tunable> tunables, Coverage coverage);
void read_tunables(const Yaml& file, std::span<Tunable> tunables, Coverage coverage);

template <class Table>
Table read_table(const Yaml& file) {
  Table table;
  edit_tunables(table, [&](std::span<Tunable> tunables) { read_tunables(file, tunables, Coverage::Whole); });
  return table;
}

// False if no tunable here has that path. Throws UsageError for a bad value.
bool set_tunable(std::span<Tunable> tunables, std::string_view path, std::string_view value);

}  // namespace toepoke::files
