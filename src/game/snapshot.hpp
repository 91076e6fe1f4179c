// What a spectator sees of one tick. The view draws from snapshots alone, between the last two.
#pragma once

#include <optional>

#include "match/events.hpp"

namespace toepoke {

// A touch that is under way, so that the drawing can be nudged until boot and ball meet on screen.
struct SeenContact {
  Vec3 ball;          // from the player's feet to the ball's centre at the touch, in pitch axes
  int frame = 0;      // the touch frame
  double weight = 0;  // rises to 1 at the touch and falls away after it
};

struct SeenPlayer {
  Side side = Side::Home;
  int slot = 0;  // in the team's squad, from 0
  bool keeper = false;
  Vec2 pos;
  Vec2 vel;
  Vec2 facing;  // a unit vector
  ClipId clip = 0;
  int frame = 0;
  std::optional<SeenContact> contact;

  std::optional<int> seat;      // from 0, while a person has him
  Vec2 heading;                 // a unit vector: where that person points, or else where he faces
  std::optional<double> power;  // 0 to 1, while a kick charges
  double stamina = 1;
  bool carrier = false;
};

struct Snapshot {
  Tick tick = 0;
  Phase phase = Phase::KickOff;
  Tick phase_age = 0;  // 0 in a kick-off is a cut: everyone has just been put in place
  int half = 1;
  double seconds_left = 0;  // of this half
  BySide<int> score;
  double home_attacks = 1;
  std::optional<Goal> last_goal;

  Ball ball;
  Vec2 ball_ahead;  // where it is predicted to be in half a second
  PlayerIndex held_by = nobody;

  PerPlayer<SeenPlayer> players;
  Events events;
};

class Game;

Snapshot snapshot_of(const Game& game);

}  // namespace toepoke
