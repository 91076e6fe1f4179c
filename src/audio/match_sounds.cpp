#include "audio/match_sounds.hpp"

namespace toepoke::audio {

void MatchSounds::hear(const Snapshot& tick) {
  for (const Cue& cue : foley_.cues_for(tick)) mixer_->play(cue);
  for (const Cue& cue : modifiers_.cues_for(tick)) mixer_->play(cue);
  for (const Cue& cue : crowd_.cues_for(tick)) mixer_->play(cue);
  if (tick.phase == Phase::FullTime && tick.phase_age == 0) mixer_->play({Sound::Fanfare});
}

}  // namespace toepoke::audio
