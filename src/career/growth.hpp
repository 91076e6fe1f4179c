// How footballers come through, learn, earn traits, decline and retire. The same rules hold at every club.
#pragma once

#include "career/world.hpp"
#include "catalogue/data_files.hpp"

namespace toepoke::career {

constexpr int youngest = 17;

// What a side of that division is like. Its youngsters are drawn from about this, which is what keeps the world level.
double usual_strength(int division);

// After each of the club's matches. Those who played learn most, and most in what they did.
void learn(Pro& pro, const Performance* played, int training);

// What the match adds to form: about 0 for an ordinary one.
int mark_for(const Performance& played, Role role, int scored, int conceded);

// The points of ability that somebody of that age can expect still to gain.
double promise_at(int age);

// A year older. True if that was the last season.
bool grow_older(Pro& pro, Random& random);

// The trait that the player's best rating leads to.
Trait trait_for(const Pro& pro);

// For the role that the club is shortest of.
Pro youngster_for(World& world, int club, Random& random, const catalogue::DataFiles& files);

}  // namespace toepoke::career
