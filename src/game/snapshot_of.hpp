#pragma once

#include "game/game.hpp"
#include "match/snapshot.hpp"

namespace toepoke {

Snapshot snapshot_of(const Game& game);

}  // namespace toepoke
