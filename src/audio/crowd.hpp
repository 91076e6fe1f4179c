// Decides what the people round the pitch make of a match: snapshots in, cues out.
#pragma once

#include <optional>
#include <vector>

#include "audio/cue.hpp"
#include "audio/terraces.hpp"
#include "core/random.hpp"
#include "match/setup.hpp"
#include "match/snapshot.hpp"
#include "match/venue.hpp"

namespace toepoke::audio {

class CrowdVoice {
 public:
  explicit CrowdVoice(const MatchSetup& setup) : pitch_{setup.mode.pitch}, venue_{venue_of(setup)}, terraces_{setup} {}

  // Call it once for every tick. The murmur and the clamour are among the cues every time.
  std::vector<Cue> cues_for(const Snapshot& tick);

  [[nodiscard]] Cue murmur() const;

 private:
  void notice(const Touch& touch, const Snapshot& tick);
  void notice(const Rebound& rebound);
  void notice(const PhaseBegan& began, const Snapshot& tick);
  void notice(const ShootoutKick& kick, const Snapshot& tick);
  void watch_the_shot(const Snapshot& tick);
  void sing(const Snapshot& tick);
  void celebrate(Side scorers);
  void react(Sound sound, double volume);
  [[nodiscard]] double danger(const Snapshot& tick) const;

  Pitch pitch_;
  Venue venue_;
  Terraces terraces_;
  Random random_;
  std::vector<Cue> cues_;  // of this tick

  Tick now_ = 0;
  Tick gasped_at_ = long_ago;
  std::optional<Tick> shot_at_;  // while it may still go in
  std::optional<Side> on_the_ball_;
  double excitement_ = 0;  // from 0 to 1; it follows the danger
};

}  // namespace toepoke::audio
