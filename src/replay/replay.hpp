// What was seen of a match, tick by tick. It holds snapshots and not pads, so it needs no simulation to be shown, and
// looks the same however the game is retuned.
//
// Ticks are packed into reels as they come, which keeps a whole match in about a megabyte and lets any tick be found at
// once. A file is those same reels.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "match/setup.hpp"
#include "match/snapshot.hpp"
#include "replay/track.hpp"

namespace toepoke::replay {

struct TimedEvent {
  Tick tick = 0;
  Event event;
};

// Some seconds of ticks, as a packed Track.
struct Reel {
  Tick first = 0;
  std::string packed;
};

class Replay {
 public:
  explicit Replay(MatchSetup setup);

  // Call it for every tick. A tick that has been seen before, as after a rewind, replaces all from there on.
  void record(const Snapshot& tick);

  // Adds a reel from a file, before anything is recorded. Throws DamagedReplay.
  void splice(std::string packed);

  // These need at least one tick. One beyond the ends gives the end.
  [[nodiscard]] Snapshot at(Tick tick) const;
  [[nodiscard]] Replay excerpt(Tick from, Tick to) const;

  [[nodiscard]] Tick first_tick() const { return first_; }
  [[nodiscard]] Tick last_tick() const { return first_ + length_ - 1; }
  [[nodiscard]] bool empty() const { return length_ == 0; }

  // Copies of a replay share it, so a view of it can outlive any one of them.
  [[nodiscard]] const MatchSetup& setup() const { return *setup_; }
  [[nodiscard]] const std::vector<TimedEvent>& events() const { return events_; }
  [[nodiscard]] std::vector<Reel> reels() const;

 private:
  using Ticks = std::vector<Snapshot>;

  void note(const Snapshot& tick);
  void write(Snapshot tick);
  void forget_from(Tick tick);
  [[nodiscard]] const Ticks& ticks_around(Tick tick) const;

  std::shared_ptr<const MatchSetup> setup_;
  std::vector<Reel> reels_;
  Ticks loose_;    // the latest, too few for a reel
  Track written_;  // the same, written as they come so that no one frame has it all to do
  std::vector<TimedEvent> events_;
  Tick first_ = 0;
  Tick length_ = 0;
  int players_ = 0;  // on the last tick

  mutable std::array<Ticks, 2> unpacked_;  // the last reels asked for; two, so that scrubbing over a join is smooth
};

}  // namespace toepoke::replay
