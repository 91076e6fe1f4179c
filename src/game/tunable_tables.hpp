// The one list of a setup's tables of tunables. Loading, `--set`, the reference and the overlay all go through it.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "game/setup.hpp"

namespace toepoke {

enum class TableKind : std::uint8_t {
  Mind,    // a level may change it
  Own,     // each side has one too, but the same at every level
  Shared,  // one for both sides
};

struct TableInfo {
  TableKind kind;
  std::string_view file;  // of data/tuning/; with none, its values come from a level or a surface
};

template <class Setup, class Visit>
void for_each_table(Setup& setup, Side side, const Visit& visit) {
  visit(setup.ai[side], TableInfo{TableKind::Mind, "ai"});
  visit(setup.cpu_skills[side], TableInfo{TableKind::Mind, "skills"});
  visit(setup.level[side], TableInfo{TableKind::Mind, ""});
  visit(setup.match.player_tuning[side], TableInfo{TableKind::Own, "players"});
  visit(setup.control[side], TableInfo{TableKind::Own, "control"});
  visit(setup.match.surface, TableInfo{TableKind::Shared, ""});
  visit(setup.match.tuning, TableInfo{TableKind::Shared, "match"});
}

using TableFilter = std::function<bool(const TableInfo&)>;

inline bool any_table(const TableInfo& /*table*/) { return true; }
inline bool of_one_side(const TableInfo& table) { return table.kind != TableKind::Shared; }
inline bool of_the_mind(const TableInfo& table) { return table.kind == TableKind::Mind; }
inline bool of_a_surface(const TableInfo& table) { return table.kind == TableKind::Shared && table.file.empty(); }
inline TableFilter in_tuning_file(std::string_view file) {
  return [file](const TableInfo& table) { return table.file == file; };
}

// The tunables of the wanted tables, as one list.
std::vector<Tunable> tunables_in(const GameSetup& setup, Side side, const TableFilter& wanted);
void edit_tunables(GameSetup& setup, Side side, const TableFilter& wanted,
                   const std::function<void(std::span<Tunable>)>& edit);

}  // namespace toepoke
