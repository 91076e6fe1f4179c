// The sound of one match, live or replayed: show it each tick, and the match is heard.
#pragma once

#include "audio/crowd.hpp"
#include "audio/foley.hpp"
#include "audio/mixer.hpp"
#include "audio/modifier_sounds.hpp"
#include "audio/stingers.hpp"

namespace toepoke::audio {

// What a match's set-up and its snapshots do not say.
struct Hearing {
  double rain = 0;        // from 0 to 1
  bool replayed = false;  // a stinger is news, so a replay has none
};

class MatchSounds {
 public:
  // The mixer and the setup must outlive it.
  MatchSounds(Mixer& mixer, const MatchSetup& setup, Hearing hearing = {})
      : mixer_{&mixer}, hearing_{hearing}, foley_{setup}, modifiers_{setup}, crowd_{setup}, stingers_{setup} {}

  // Call it once for every tick. When the ticks stop, the crowd fades away.
  void hear(const Snapshot& tick);

  // In place of a tick, while the match waits and the crowd should still be heard.
  void wait();

 private:
  void keep_raining();

  Mixer* mixer_;
  Hearing hearing_;
  Foley foley_;
  ModifierSounds modifiers_;
  CrowdVoice crowd_;
  Stingers stingers_;
};

}  // namespace toepoke::audio
