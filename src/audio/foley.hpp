// Decides what the ball, the players and the referee sound like: snapshots in, cues out.
// It plays nothing, so it needs no device.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "audio/cue.hpp"
#include "core/random.hpp"
#include "match/setup.hpp"
#include "match/snapshot.hpp"

namespace toepoke::audio {

class Foley {
 public:
  // The setup must outlive it.
  explicit Foley(const MatchSetup& setup) : setup_{&setup} {}

  // Call it once for every tick.
  std::vector<Cue> cues_for(const Snapshot& tick);

 private:
  struct Knock {
    Tick when = long_ago;
    double speed = 0;
  };

  std::optional<Cue> cue_for(const Touch& touch);
  std::optional<Cue> cue_for(const Rebound& rebound);
  std::optional<Cue> knock(Sound sound, double speed, double x);
  Cue strike(Sound sound, double speed, double x);

  const MatchSetup* setup_;
  Random random_;
  Tick now_ = 0;           // counted here, because a match's own ticks can restart and rewind
  double ball_speed_ = 0;  // m/s, before this tick's events
  std::array<Knock, sound_names.size()> last_knocks_;
  std::array<ClipUse, std::size_t{2} * max_team_size> doing_{};  // by player, on the tick before
};

}  // namespace toepoke::audio
