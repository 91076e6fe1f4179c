// All that the rest of the game knows of sound: show it each tick, and the match is heard.
#pragma once

#include <memory>

#include "audio/foley.hpp"
#include "game/snapshot.hpp"

namespace toepoke {

class Speakers;

class MatchSounds {
 public:
  // Throws FileError for a missing or damaged sound. With no audio device it says so in one line and stays silent.
  MatchSounds();
  ~MatchSounds();

  // Call it once for every tick.
  void hear(const Snapshot& tick, const Sheet& sheet);

 private:
  Foley foley_;
  std::unique_ptr<Speakers> speakers_;  // null without a device
};

}  // namespace toepoke
