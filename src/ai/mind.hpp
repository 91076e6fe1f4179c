// A CPU player: what he remembers from tick to tick, and how he comes to an intent.
#pragma once

#include <optional>

#include "ai/situation.hpp"
#include "ai/tree.hpp"

namespace toepoke {

// What he has decided to do with the ball.
struct BallChoice {
  Play play = Control{};
  Vec2 carry;  // as a stick, until the play is made
  bool sprint = false;
};

// A keeper's idea of the latest kick. It is drawn once for each, so that he errs steadily and does not jitter.
struct ShotReading {
  Tick kicked_at = long_ago;
  Tick reacts_at = long_ago;
  Vec2 misjudgement;  // across and up, in deviations

  Tick read_at = long_ago;
  std::optional<Vec3> meet;  // where he means to stop the ball's centre, if it needs stopping
  Tick meet_at = 0;
};

struct Mind {
  TreeMemory tree;
  Vec2 last_move;

  BallChoice choice;
  Tick chose_at = long_ago;
  Tick on_the_ball = 0;  // for how long

  std::optional<Vec2> support_offset;  // from his anchor
  ShotReading shot;
  std::optional<double> picked_dive;  // by a person, for a penalty: his stick across the pitch

  PlayerIndex caller = nobody;  // who last called for the ball
  Tick called_at = long_ago;
  Tick called_out_at = long_ago;  // if he is a keeper
};

// One player's go at thinking: what trees and their actions work on.
struct Turn : Situation {
  Mind& mind;
  Random& random;
  Intent intent;
};

Intent think(const Situation& now, Mind& mind, Random& random);

}  // namespace toepoke
