// Matches to record.
#pragma once

#include "catalogue/match_options.hpp"
#include "game/game.hpp"
#include "game/snapshot_of.hpp"
#include "replay/replay.hpp"

namespace toepoke::testing {

struct Recorded {
  replay::Replay replay;
  std::vector<Snapshot> seen;  // every `keep_every`th tick, as it really was
};

inline Recorded record(const catalogue::MatchOptions& options, Tick keep_every = 1, std::uint64_t seed = 1) {
  Game game{std::make_shared<const GameSetup>(catalogue::load_setup(options)), seed};
  Recorded recorded{replay::Replay{game.setup().match}};
  for (;; game.tick()) {
    const Snapshot tick = snapshot_of(game);
    recorded.replay.record(tick);
    if (tick.tick % keep_every == 0) recorded.seen.push_back(tick);
    if (game.finished()) return recorded;
  }
}

// Three a side for six seconds of play: a few reels.
inline const Recorded& short_match() {
  static const Recorded recorded = record({.mode = "cage", .minutes = 0.1});
  return recorded;
}

}  // namespace toepoke::testing
