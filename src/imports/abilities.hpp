// From the other games' skills and prices to our ratings and traits.
#pragma once

#include "imports/foreign_team.hpp"

namespace toepoke::imports {

struct Ability {
  Ratings ratings;
  Trait trait = Trait::None;
  bool guessed = false;  // some of it, because the file left that out
};

// One for each player. What is missing is guessed from the player's price, or else from the rest of the team.
std::vector<Ability> abilities_of(const std::vector<ForeignPlayer>& players);

}  // namespace toepoke::imports
