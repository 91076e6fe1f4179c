// Decides what the two ends of the ground sing and drum, from the score and the clock.
#pragma once

#include <optional>

#include "audio/cue.hpp"
#include "match/setup.hpp"
#include "match/snapshot.hpp"

namespace toepoke::audio {

class Terraces {
 public:
  explicit Terraces(const MatchSetup& setup);

  // Call it once for every tick. Nothing, while they get their breath back.
  std::optional<Cue> cue_for(const Snapshot& tick);

 private:
  [[nodiscard]] bool needs_a_goal(const Snapshot& tick) const;
  [[nodiscard]] std::optional<Sound> sound_for(const Snapshot& tick) const;

  double late_;     // s from the end, when a match is nearly over; 0 if it has no clock
  Tick place_ = 0;  // in their round of drums, song and rest
};

}  // namespace toepoke::audio
