// Many matches at once, with no window.
#pragma once

#include <functional>
#include <stop_token>

#include "lab/output.hpp"
#include "loop/match_loop.hpp"

namespace toepoke::lab {

// Of this computer, and at least one.
int core_count();
// All but one, which is left for the window.
inline int spare_cores() { return std::max(core_count() - 1, 1); }

// Idle pads, until a stop is asked for.
inline MatchLoop::PadSource until(const std::stop_token& stop) {
  return [stop](const Game& /*game*/) { return stop.stop_requested() ? std::nullopt : std::optional{Pads{}}; };
}

struct MatchBatch {
  std::shared_ptr<const GameSetup> setup;
  std::uint64_t first_seed = 1;
  int matches = 1;
  int jobs = 1;
  const Output* trace = nullptr;
  Tick trace_every = 1;
  MatchLoop::Listener listener;  // called on the matches' own threads
};

// Writes each finished game's trace and hands the game over, in order of seed and on the calling thread, whatever the
// number of jobs.
void play_batch(const MatchBatch& batch, const std::function<void(const Game&)>& on_finished);

}  // namespace toepoke::lab
