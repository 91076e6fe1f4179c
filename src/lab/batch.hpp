// Many matches at once, with no window.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "game/game.hpp"

namespace toepoke {

// Of this computer, and at least one.
int core_count();

struct MatchBatch {
  std::shared_ptr<const GameSetup> setup;
  std::uint64_t first_seed = 1;
  int matches = 1;
  int jobs = 1;
  std::optional<Tick> trace_every;  // with none, no trace is kept
};

// Hands over each finished game and its trace in order of seed, on the calling thread, whatever the number of jobs.
void play_batch(const MatchBatch& batch, const std::function<void(const Game&, const std::string& trace)>& on_finished);

}  // namespace toepoke
