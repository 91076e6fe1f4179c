// Arranges the players for a close-up. The ball is dead and the kick-off is a cut, so only the picture changes.
#pragma once

#include "match/setup.hpp"
#include "story/acting.hpp"
#include "story/close_ups.hpp"

namespace toepoke::story {

// The same for a footballer in every match.
ClipId own_celebration(const Footballer& footballer, const Sheet& sheet);

class Celebrations {
 public:
  explicit Celebrations(const MatchSetup& setup) : setup_{setup} {}

  // For every tick.
  void restage(Snapshot& now);

  // In place of the scorer's own, for this goal.
  void choose(ClipId celebration);

 private:
  void show_the_scorer(const CloseUp& close_up, Snapshot& now) const;
  void gather_round(const CloseUp& close_up, ClipUse mood, bool running_in, Snapshot& now) const;

  const MatchSetup& setup_;
  std::optional<Subject> subject_;
  Run to_the_mark_;  // of whoever is in the middle of the picture
  std::optional<ClipId> chosen_;
  Tick age_ = 0;  // of the close-up
  Tick chosen_at_ = 0;
};

}  // namespace toepoke::story
