// What happens when a keeper's glove reaches the ball. It depends on how squarely and how fast; no dice are rolled.
#pragma once

#include <optional>

#include "match/match.hpp"

namespace toepoke {

// The ball as it leaves his glove, or nothing if he holds it.
std::optional<Ball> handle(const Match& match, const Player& keeper, const Ball& ball, Vec3 glove);

// One tick of a held ball following his hands.
Ball carried_in_hands(const Match& match);

}  // namespace toepoke
