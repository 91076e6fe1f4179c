// What people do in a match that the trophy room may want: records, and a great goal.
#pragma once

#include "game/game.hpp"
#include "match/snapshot.hpp"
#include "replay/replay.hpp"

namespace toepoke::screens {

class Console;

class Feats {
 public:
  // For every tick. One that has been seen before replaces all from there on.
  void hear(const Game& game, const Snapshot& seen);

  // At the final whistle. Throws FileError.
  void put_in_the_cabinet(Console& console, const Game& game, const replay::Replay& replay) const;

 private:
  struct Scored {
    Tick tick = 0;
    std::string who;
    SeenStrike strike;

    [[nodiscard]] int merit() const;
  };

  static void keep(const Scored& goal, Console& console, const replay::Replay& replay);

  std::vector<Scored> goals_;
};

}  // namespace toepoke::screens
