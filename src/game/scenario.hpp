// A situation to start from, in place of a kick-off: for tests, bug reports and drills.
#pragma once

#include <optional>
#include <vector>

#include "control/pad.hpp"
#include "match/match.hpp"

namespace toepoke {

struct PlacedPlayer {
  Side side = Side::Home;
  int slot = 0;
  Vec2 pos;
  Vec2 vel;
  std::optional<Vec2> facing;
  double stamina = 1;
  bool still = false;
  bool booked = false;
  std::optional<int> seat;  // from 0
};

struct ScriptedPad {
  Tick tick = 0;
  int seat = 0;
  Pad pad;
};

// Players are indices into `players`, which become those of the match.
struct Scenario {
  Tick duration = 0;
  std::vector<PlacedPlayer> players;
  std::vector<ScriptedPad> pads;  // in order of tick

  std::optional<RestartAwarded> restart;  // in place of a ball
  Ball ball;
  PlayerIndex last_touch = nobody;
  PlayerIndex held_by = nobody;

  BySide<int> score;
  Tick clock = 0;
};

// Fills an empty match.
void stage(Match& match, const Scenario& scenario);

}  // namespace toepoke
