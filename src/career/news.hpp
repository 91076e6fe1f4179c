// The back page. Each story is written when its facts are known, and weighed by how near it is to people's clubs.
#pragma once

#include "career/world.hpp"

namespace toepoke::career {

// Its weight is raised if it is about a club of people's, their rival or their division.
void file_story(World& world, Story story);

// Once the result is in the tables and the players' figures.
void report_match(World& world, Tie tie, const MatchReport& report);
void report_mishap(World& world, int club, const Pro& pro, const Fitness& before);
void report_transfer(World& world, const Deal& deal, const Pro& pro);

// Who has gone top, or is sure of the title or of going up, now that a round of the leagues is over.
void report_tables(World& world);

// The weightiest of the news becomes the back page, and the rest is forgotten.
void go_to_press(World& world);

// As in "Division 4", "Cup semi-final" and "3rd".
std::string division_name(int division);
std::string round_name(const World& world, Tie tie);
std::string ordinal(int place);

// As in "Win promotion".
std::string aim_in_words(int division, int aim);

}  // namespace toepoke::career
