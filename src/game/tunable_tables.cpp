#include "game/tunable_tables.hpp"

#include <algorithm>
#include <iterator>

namespace toepoke {

std::vector<Tunable> tunables_in(const GameSetup& setup, Side side, const TableFilter& wanted) {
  std::vector<Tunable> all;
  for_each_table(setup, side, [&](const auto& table, const TableInfo& info) {
    if (wanted(info)) std::ranges::copy(tunables_of(table), std::back_inserter(all));
  });
  return all;
}

void edit_tunables(GameSetup& setup, Side side, const TableFilter& wanted,
                   const std::function<void(std::span<Tunable>)>& edit) {
  std::vector<Tunable> all = tunables_in(setup, side, wanted);
  edit(all);
  auto next = all.begin();
  const auto put_back = [&](std::span<Tunable> tunables) {
    for (Tunable& tunable : tunables) tunable = *next++;
  };
  for_each_table(setup, side, [&](auto& table, const TableInfo& info) {
    if (wanted(info)) edit_tunables(table, put_back);
  });
}

}  // namespace toepoke
