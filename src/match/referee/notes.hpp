// What the referee keeps in mind from one tick to the next.
#pragma once

#include <optional>

#include "match/events.hpp"

namespace toepoke {

// A restart, from its award until a second player has touched the ball.
struct SetPiece {
  RestartAwarded award;
  PlayerIndex taker = nobody;
  std::optional<Tick> placed_at;  // the ball, on its spot
  std::optional<Tick> ready_at;   // the taker is at it, and the others have stood off

  [[nodiscard]] bool ready() const { return ready_at.has_value(); }
};

// Who was offside when a team-mate last touched the ball. Only a touch of his own makes it an offence.
using OffsidePositions = PerPlayer<std::optional<Offside>>;

// A foul that has been let go, and may yet be called back.
struct Advantage {
  RestartAwarded instead;
  Tick until = 0;
};

// The man with the whistle. He is there to be seen: no decision waits for him, and nothing can hit him.
struct Official {
  Vec2 pos;
  Vec2 vel;
  Vec2 facing{0, -1};
  double run = 0;  // m so far, which turn his legs
  ClipUse gesture = ClipUse::Stand;
  Tick gestured_at = long_ago;
  PlayerIndex has_a_card_for = nobody;  // he runs to that player before he shows it
  Tick sent_for_at = 0;
};

}  // namespace toepoke
