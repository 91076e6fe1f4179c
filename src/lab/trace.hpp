// A game as lines of JSON, for bots and tools. docs/commands.md has the format, which only ever gains fields.
#pragma once

#include <string>

#include "game/game.hpp"

namespace toepoke {

// Each gives whole lines.
std::string match_line(const Game& game);
std::string result_line(const Game& game);

// The events of the last tick, then its frame if one is due.
std::string tick_lines(const Game& game, Tick frame_every);

inline bool frame_is_due(const Game& game, Tick frame_every) { return game.match().tick % frame_every == 0; }

}  // namespace toepoke
