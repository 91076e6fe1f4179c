// Beginning a team, and the changes to its squad that must keep it one that the game can read.
#pragma once

#include <span>

#include "catalogue/data_files.hpp"
#include "catalogue/team_document.hpp"
#include "core/random.hpp"

namespace toepoke::workshop {

// In a plain kit. The first three people are in the side in every mode, and ordinary
// made-up footballers bring them up to eleven.
catalogue::TeamDocument new_team(const std::string& name, std::span<const people::Profile> people, Random& random,
                                 const catalogue::DataFiles& files);

// An ordinary one, of the role that the squad is shortest of. There must be room.
void add_player(catalogue::TeamDocument& team, Random& random, const catalogue::DataFiles& files);

// The next that nobody wears, up (1) or down (-1) from `number` and round again.
int next_free_number(const catalogue::TeamDocument& team, int number, int step);

}  // namespace toepoke::workshop
