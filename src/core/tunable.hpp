// A number that shapes the game, declared once with its path, unit, range and help:
//
//   struct MovementTuning {
//     Tunable run_speed{"movement.run_speed", "m/s", 1, 20, "Speed without sprinting."};
//   };
//
// A table is a struct of nothing but tunables and other tables. The loader, `--set` and the reference page all walk
// the table, so a new member needs only its value in data/.
#pragma once

#include <array>
#include <bit>
#include <span>

#include "core/time.hpp"

namespace toepoke {

struct Tunable {
  const char* path;
  const char* unit;
  double lowest;
  double highest;
  const char* help;
  double value = 0;

  constexpr operator double() const { return value; }

  // For a tunable in seconds.
  [[nodiscard]] Tick ticks() const { return to_ticks(value); }
};

// A table has the same bytes as an array of its tunables, which is all the reflection that we need.
template <class Table>
constexpr auto tunables_of(const Table& table) {
  return std::bit_cast<std::array<Tunable, sizeof(Table) / sizeof(Tunable)>>(table);
}

// `edit` is given them all, as a span.
template <class Table, class Edit>
constexpr void edit_tunables(Table& table, const Edit& edit) {
  auto tunables = tunables_of(table);
  edit(std::span<Tunable>{tunables});
  table = std::bit_cast<Table>(tunables);
}

}  // namespace toepoke
