#include "audio/match_sounds.hpp"

#include <cmath>

namespace toepoke::audio {

void MatchSounds::hear(const Snapshot& tick) {
  for (const Cue& cue : foley_.cues_for(tick)) mixer_->play(cue);
  for (const Cue& cue : modifiers_.cues_for(tick)) mixer_->play(cue);
  for (const Cue& cue : crowd_.cues_for(tick)) mixer_->play(cue);
  keep_raining();
  if (hearing_.replayed) return;
  for (const Cue& cue : stingers_.cues_for(tick)) mixer_->play(cue);
}

void MatchSounds::wait() {
  mixer_->play(crowd_.murmur());
  keep_raining();
}

// Twice as many drops have twice the power.
void MatchSounds::keep_raining() { mixer_->play({Sound::Rain, std::sqrt(hearing_.rain)}); }

}  // namespace toepoke::audio
