// A fingerprint of a game, to show that two runs are the same: its dice, bodies, referee, minds, plans and seats.
// A new field of any of those needs a mention in hash.cpp.
#pragma once

#include <cstdint>

#include "game/game.hpp"

namespace toepoke {

std::uint64_t hash_of(const Game& game);

}  // namespace toepoke
