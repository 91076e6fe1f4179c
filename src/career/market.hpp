// The transfer window. Every club gets the same scouted list and pays the same prices; the CPU only chooses at once.
//
// Money goes from one club to another, less an agent's tenth, and nobody offers as much for a player as a club would
// ask. So no round of buying and selling can make any.
#pragma once

#include "career/world.hpp"

namespace toepoke::career {

// The CPU's clubs build and trade, the grandest first. Then people get their lists, and any offers for their players.
void open_window(World& world);
void close_window(World& world);

// Between people and the CPU. It must not be in the middle of a half season, so that nobody takes over a title.
bool can_hand_over(const World& world);
void hand_over(World& world, int club);

// The points by which that player is better than the weakest whom the club has in that role in its side.
double gain_from(const Pro& pro, const Club& club);

// Why it cannot be done now, if it cannot.
std::optional<std::string> obstacle_to(const World& world, const Deal& deal);
void do_deal(World& world, Deal deal);

// What the seller gets.
int proceeds_of(const Deal& deal);

// For nothing, to save the wage.
std::optional<std::string> obstacle_to_leaving(const Club& club, const Pro& pro);
void let_go(World& world, int club, FootballerId player);

}  // namespace toepoke::career
