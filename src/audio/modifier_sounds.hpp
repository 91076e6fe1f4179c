// The sounds that a match's modifiers add to it: snapshots in, cues out.
#pragma once

#include <vector>

#include "audio/cue.hpp"
#include "match/setup.hpp"
#include "match/snapshot.hpp"

namespace toepoke::audio {

class ModifierSounds {
 public:
  // The setup must outlive it.
  explicit ModifierSounds(const MatchSetup& setup) : setup_{&setup} {}

  // Call it once for every tick.
  std::vector<Cue> cues_for(const Snapshot& tick);

 private:
  const MatchSetup* setup_;
  BySide<double> charge_;  // on the tick before
};

}  // namespace toepoke::audio
