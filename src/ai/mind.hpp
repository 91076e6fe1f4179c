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
  std::optional<Vec2> bursts_to;  // once he has dodged his man
  bool advised = false;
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

enum class Purpose : std::uint8_t { None, Support, Cover };

// Where he has chosen to stand. It is kept from his place in the shape, and so moves with the team between looks.
struct ChosenSpot {
  Purpose purpose = Purpose::None;
  Vec2 offset;
  bool sprint = false;
};

struct Run {
  Vec2 to;
  Tick until = long_ago;
  double checks_short_by = 0;  // m from the offside line, as he judges it for this run
  bool has_called = false;
};

// The ball as he believes it to be, which just after a touch is as it would have been without one.
struct Glimpse {
  Vec2 pos;
  Vec2 vel;
  Tick at = long_ago;
};

enum class Shout : std::uint8_t { None, PassToMe, LeaveIt };

struct Mind {
  TreeMemory tree;
  Vec2 last_move;

  BallChoice choice;
  Tick chose_at = long_ago;
  Tick on_the_ball = 0;  // for how long

  ChosenSpot spot;
  Run run;
  Tick out_of_place = 0;  // for how long

  Glimpse glimpse;
  double lean = 0;  // m to the left of the carrier's way to goal that he stands, in this duel
  Tick sold_until = long_ago;
  double patience = 1;  // before this tackle, as a share of his level's

  ShotReading shot;
  std::optional<double> picked_dive;  // by a person, for a penalty: his stick across the pitch

  Shout shout = Shout::None;  // what he says in this tick

  // What he has heard.
  PlayerIndex caller = nobody;
  Tick called_at = long_ago;
  Tick called_out_at = long_ago;  // if he is a keeper
  Vec2 expects_it_at;
  Tick expects_it_until = long_ago;
  Tick leaves_it_until = long_ago;
};

// One player's go at thinking: what trees and their actions work on.
struct Turn : Situation {
  Mind& mind;
  Random& random;
  Intent& intent;

  [[nodiscard]] bool has_fresh_advice() const {
    return plan.advice.player == index && mind.chose_at < plan.advice.from && match.tick < plan.advice.until;
  }
};

// Fills in the turn's intent, which starts idle.
void think(Turn& turn);

}  // namespace toepoke
