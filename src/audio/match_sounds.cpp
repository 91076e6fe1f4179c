#include "audio/match_sounds.hpp"

#include <cstdio>

#include "audio/speakers.hpp"
#include "content/locations.hpp"

namespace toepoke {

MatchSounds::MatchSounds() : speakers_{Speakers::open(load_recordings(game_root() / "sounds"))} {
  if (!speakers_) std::fputs("no audio device was found, so the game will be silent\n", stderr);
}

MatchSounds::~MatchSounds() = default;

void MatchSounds::hear(const Snapshot& tick, const Sheet& sheet) {
  if (!speakers_) return;
  for (const Cue& cue : foley_.cues_for(tick, sheet)) speakers_->play(cue);
}

}  // namespace toepoke
