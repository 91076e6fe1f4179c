// The sound of one match, live or replayed: show it each tick, and the match is heard.
#pragma once

#include "audio/crowd.hpp"
#include "audio/foley.hpp"
#include "audio/mixer.hpp"
#include "audio/modifier_sounds.hpp"

namespace toepoke::audio {

class MatchSounds {
 public:
  // Both must outlive it.
  MatchSounds(Mixer& mixer, const MatchSetup& setup)
      : mixer_{&mixer}, foley_{setup}, modifiers_{setup}, crowd_{setup.mode} {}

  // Call it once for every tick. When the ticks stop, the crowd fades away.
  void hear(const Snapshot& tick);

  // In place of a tick, while the match waits and the crowd should still be heard.
  void wait() { mixer_->play(crowd_.murmur()); }

 private:
  Mixer* mixer_;
  Foley foley_;
  ModifierSounds modifiers_;
  CrowdVoice crowd_;
};

}  // namespace toepoke::audio
