// The kicks of a shoot-out. They are all taken at the right-hand goal.
#pragma once

#include "match/match.hpp"

namespace toepoke {

void set_up_shootout_kick(Match& match);

// Once the kick has gone in or cannot, counts it and says which.
std::optional<ShootoutKick> settle_shootout_kick(Match& match);

}  // namespace toepoke
