// Decides which few notes mark a match's occasions: snapshots in, cues out. They take the side of the people who play.
#pragma once

#include <optional>
#include <vector>

#include "audio/cue.hpp"
#include "match/setup.hpp"
#include "match/snapshot.hpp"

namespace toepoke::audio {

class Stingers {
 public:
  // The setup must outlive it.
  explicit Stingers(const MatchSetup& setup) : setup_{&setup} {}

  // Call it once for every tick.
  std::vector<Cue> cues_for(const Snapshot& tick);

 private:
  std::optional<Cue> count_down(const Snapshot& tick);

  const MatchSetup* setup_;
  int seconds_left_ = 0;         // on the tick before, as the clock shows them
  bool substitute_due_ = false;  // the chime waits for play to go on, as the board does
};

}  // namespace toepoke::audio
