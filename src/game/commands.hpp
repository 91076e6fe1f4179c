// Everything that can be done to a game between ticks, as data. With the pads, these are all that a match is made from.
#pragma once

#include <variant>
#include <vector>

#include "ai/attack/advice.hpp"
#include "control/seat.hpp"
#include "match/team.hpp"

namespace toepoke {
namespace commands {

// `Game::team_now` with another style, as many other spots, or its squad in another order. The setup's squads stay as
// they were, so a substitute has a slot beyond the line-up's. A man who is about to be sent off cannot be taken off.
struct ChangeTeam {
  Side side = Side::Home;
  Team team;
};

// People join, leave or change sides. A seat whose side is the same keeps its player.
struct Reseat {
  PerSeat<SeatSetup> seats;
};

struct Retune {
  struct Change {
    std::string path;
    Side side = Side::Home;  // either, for a tunable that the sides share
    double value = 0;
  };

  std::vector<Change> changes;
};

// With no velocity, what is moved keeps its own. A ball that is held or placed stays put.
struct PutPlayer {
  PlayerIndex player = nobody;
  Vec2 place;
  std::optional<Vec2> velocity;
};

struct PutBall {
  Vec2 place;
  std::optional<Vec2> velocity;
};

// A seat takes that outfield player of its side, and stops following the ball. With nobody, it follows it again.
struct TakeOver {
  int seat = 0;
  PlayerIndex player = nobody;
};

struct Advise {
  Advice advice;
};

// New dice, and nothing kept of any secret roll of the old ones.
struct Reseed {
  std::uint64_t seed = 0;
};

}  // namespace commands

using Command = std::variant<commands::ChangeTeam, commands::Reseat, commands::Retune, commands::PutPlayer,
                             commands::PutBall, commands::TakeOver, commands::Advise, commands::Reseed>;

}  // namespace toepoke
