// How a player runs. Physics sets the limits and clips follow, so the stick always acts on the next tick.
#pragma once

#include "match/match.hpp"

namespace toepoke {

// With the stick right over and no ball.
double full_speed(const Match& match, const Player& player, bool sprint);

double acceleration_of(const Match& match, const Player& player);

// Where he will be if he wants this velocity all the while, and nobody is in his way.
Vec2 position_after(const Match& match, const Player& player, Vec2 wanted, Tick ticks);

// A stick that would run him into the netting of a goal, turned so that he goes round it.
Vec2 round_the_net(const Match& match, const Player& player, Vec2 move);

// One tick of each.
void accelerate(const Match& match, Player& player, Vec2 wanted);
void turn_to_face(const Match& match, Player& player, Vec2 direction);
void spend_stamina(const Match& match, Player& player, bool sprint);

}  // namespace toepoke
