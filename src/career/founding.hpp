// Making a world out of teams.
#pragma once

#include "career/world.hpp"
#include "catalogue/data_files.hpp"

namespace toepoke::career {

constexpr int most_peoples_clubs = 4;

// The game's own. Throws FileError.
std::vector<catalogue::TeamFile> invented_clubs(const catalogue::DataFiles& files);

// People's teams begin at the bottom, with young squads. The strongest of the `others` fill the divisions in order, and
// invented clubs make up the number. Every side is then brought to its division's level, with its stars still its
// stars. Throws FileError or UsageError.
World found_world(const Rules& rules, std::span<const catalogue::TeamFile> peoples,
                  std::vector<catalogue::TeamFile> others, std::uint64_t seed, const catalogue::DataFiles& files);

}  // namespace toepoke::career
