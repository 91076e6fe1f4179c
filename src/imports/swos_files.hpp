// The binary files of Sensible World of Soccer. docs/importing.md has their layouts.
#pragma once

#include <string_view>

#include "imports/foreign_team.hpp"

namespace toepoke::imports {

// Both throw FileError, for which they are given the file's name.
std::vector<ForeignTeam> read_swos_teams(std::string_view bytes, const std::string& file);

struct SwosTactic {
  std::string name;
  Formation formation;
};
constexpr std::size_t swos_tactic_bytes = 370;
SwosTactic read_swos_tactic(std::string_view bytes, const std::string& file);

// Text that is padded with NULs. It is taken for Latin-1, as other tools take it.
std::string swos_text(std::string_view field);

}  // namespace toepoke::imports
