// What a spectator sees of one tick. The view draws from snapshots alone, between the last two.
// A new field needs a line in replay/tick_fields.cpp, or replays will lack it.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "match/events.hpp"
#include "match/identity.hpp"
#include "match/referee/shootout_score.hpp"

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
  bool booked = false;
  bool sent_off = false;  // he walks off, and watches from beside the pitch

  // These two only while a person on his side has the ball, in open play.
  bool would_get_a_pass = false;
  std::optional<Vec2> run;  // a unit vector: the way that he is making a run
};

// The referee himself.
struct SeenOfficial {
  Vec2 pos;
  Vec2 facing;
  ClipId clip = 0;
  int frame = 0;
};

// Where a person's set piece would go if he played it now.
struct SeenGuide {
  int seat = 0;
  Vec3 to;
  bool lofted = false;
};

// The restart that is waiting to be taken: a kick-off, a shoot-out kick or any other.
struct SeenSetPiece {
  RestartAwarded award;
  std::optional<SeenGuide> guide;
  std::optional<int> countdown;     // the last few seconds before it is taken for a person
  std::optional<int> keepers_seat;  // of a person who must pick a dive
  bool aims_hidden = false;         // a penalty between two people, who share the screen
};

// How a goal was scored.
struct SeenStrike {
  double distance = 0;        // m
  double speed = 0;           // m/s
  std::optional<int> assist;  // a slot in the scorer's squad
  bool great = false;
};

struct Snapshot {
  Tick tick = 0;
  Phase phase = Phase::KickOff;
  Tick phase_age = 0;
  bool cut = false;          // everyone has just been put in place, for a kick-off or a shoot-out kick
  bool ball_placed = false;  // the ball alone has just been put on its spot
  int half = 1;              // 3 and 4 are extra time
  double seconds_left = 0;   // of this half
  BySide<int> score;
  double home_attacks = 1;
  std::optional<Goal> last_goal;
  std::optional<int> scorers_seat;  // if a person scored it
  BySide<double> charge;            // of each side's super shot, from 0 to 1
  std::optional<SeenSetPiece> set_piece;
  std::optional<ShootoutScore> shootout;
  std::optional<Side> abandoned_by;

  Ball ball;
  Vec2 ball_ahead;  // where it is predicted to be in half a second
  PlayerIndex held_by = nobody;

  PerPlayer<SeenPlayer> players;
  std::optional<SeenOfficial> official;  // in modes with a whistle
  Events events;

  std::vector<Identity> people;  // by seat; a replay from before people had names has none

  // The game leaves these two to story/director.hpp.
  std::optional<SeenStrike> strike;  // while that goal is celebrated
  std::string commentary;

  // As things stand; nobody, for a draw.
  [[nodiscard]] std::optional<Side> winner() const { return match_winner(score, shootout, abandoned_by); }
  // Null if nobody has the ball at his feet.
  [[nodiscard]] const SeenPlayer* carrier() const {
    const SeenPlayer* const found = std::ranges::find_if(players, &SeenPlayer::carrier);
    return found == players.end() ? nullptr : found;
  }
  // The same, or in his hands.
  [[nodiscard]] const SeenPlayer* on_the_ball() const { return held_by == nobody ? carrier() : &players[held_by]; }
  [[nodiscard]] double attacks(Side side) const { return side == Side::Home ? home_attacks : -home_attacks; }
  [[nodiscard]] Identity person_in(int seat) const { return seat < std::ssize(people) ? people[seat] : Identity{seat}; }
};

}  // namespace toepoke
