// A game as lines of JSON, for bots and tools. docs/commands.md has the format, which only ever gains fields.
#pragma once

#include <functional>
#include <string>

#include "game/game.hpp"

namespace toepoke::lab {

std::string result_line(const Game& game);

// Listens to a match loop, and writes each match from its `match` line to its `result`.
class TraceWriter {
 public:
  TraceWriter(std::function<void(const std::string&)> write, Tick frame_every)
      : write_{std::move(write)}, frame_every_{frame_every} {}

  void hear(const Game& game);

  // Writes the result, unless that has been done. A match that is left unfinished needs this.
  void end(const Game& game);

 private:
  std::function<void(const std::string&)> write_;
  Tick frame_every_;
  Tick last_ = 0;
  bool ended_ = false;
};

inline bool frame_is_due(const Game& game, Tick frame_every) { return game.match().tick % frame_every == 0; }

}  // namespace toepoke::lab
