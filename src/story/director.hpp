// Makes a story of a match. Each tick's snapshot passes through it on the way to the screen and the replay, and gains
// the facts of a goal, a line of commentary and the staging of a close-up. Nothing goes back to the game.
#pragma once

#include "core/random.hpp"
#include "story/celebrations.hpp"
#include "story/topics.hpp"

namespace toepoke::story {

class Commentator;

class Director {
 public:
  // The setup and the commentator must outlive it.
  Director(const MatchSetup& setup, Commentator& commentator, RivalOf rival_of, std::uint64_t seed)
      : setup_{setup}, commentator_{commentator}, rival_of_{std::move(rival_of)}, random_{seed} {}

  // For every tick. One that has been seen before, as after a rewind, replaces all from there on.
  [[nodiscard]] Snapshot tell(Snapshot now);

  [[nodiscard]] std::string opening_line(const Snapshot& kick_off);
  void choose_celebration(ClipId clip) { celebrations_.choose(clip); }

 private:
  [[nodiscard]] Background background() const { return {setup_, chronicle_, rival_of_}; }

  const MatchSetup& setup_;
  Commentator& commentator_;
  RivalOf rival_of_;
  Random random_;
  Chronicle chronicle_{setup_.mode.pitch};
  Celebrations celebrations_{setup_};
  std::string line_;
  Tick said_at_ = 0;
};

}  // namespace toepoke::story
