// Playing a career's ties with no window, and saying how its seasons went.
#pragma once

#include "career/world.hpp"
#include "lab/matchday.hpp"

namespace toepoke::lab {

// For a Matchday, whose fixtures are then places among `ties`. Throws as `career::setup_for` does.
std::vector<Matchday::Booked> booked(const career::World& world, std::span<const career::Tie> ties,
                                     const catalogue::DataFiles& files);

// Plays and records all that is due, and ends the week.
void play_week(career::World& world, int jobs, const catalogue::DataFiles& files);

// Of a season that is over but not yet ended. Each ends with a new line.
std::string season_json(const career::World& world);
std::string season_text(const career::World& world);

}  // namespace toepoke::lab
