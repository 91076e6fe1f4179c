// A season, week by week.
#pragma once

#include "career/world.hpp"
#include "catalogue/data_files.hpp"
#include "game/setup.hpp"

namespace toepoke::career {

// A tie that people leave to the CPU is between equals, whatever level they have chosen.
enum class PlayedBy : std::uint8_t { People, Cpu };

// With no seats. The CPU's clubs pick their fittest side, and people's have theirs, less any who cannot play. Throws
// FileError or UsageError if the mode or the level has gone, or changed too much.
GameSetup setup_for(const World& world, Tie tie, PlayedBy played_by, const catalogue::DataFiles& files);

// For one of the ties that are due. It changes only the two clubs, so the rest may be playing meanwhile.
void record(World& world, Tie tie, const MatchReport& report);

// Once none is due: wages, the back page, and perhaps the window.
void end_week(World& world);

// Once the season is over: prizes, promotion, retirements and youngsters, and then the next season's draw and window.
void end_season(World& world, const catalogue::DataFiles& files);

// Draws the fixtures and the cup, and gives each club its aim and its rival.
void begin_season(World& world, const std::array<std::vector<int>, division_count>& divisions);

// For a match that people really played against the CPU.
void note_margin(World& world, int goals_ahead);
// 1 if the last few have been too easy, -1 if too hard, and otherwise 0.
int level_to_suggest(const World& world);

}  // namespace toepoke::career
