// What a player wants to do this tick. People and the CPU both speak through this, so neither can do more.
#pragma once

#include <cstdint>
#include <variant>

#include "match/events.hpp"

namespace toepoke {

struct LeaveBall {};

// Trap the ball if it comes, and dribble it if he has it.
struct Control {
  Vec2 carry;  // where to take it, as a stick: centred stops it
};

struct Dodge {
  Vec2 direction;
};

enum class Flight : std::uint8_t { Rolled, Driven, Lofted };

// With whichever part the ball comes to: foot, head, or a keeper's hands.
struct Kick {
  TouchKind kind = TouchKind::Pass;
  Flight flight = Flight::Rolled;
  Vec3 target;
  double speed = 0;      // m/s, when rolled or driven
  double hang_time = 0;  // s, when lofted
  PlayerIndex receiver = nobody;
  std::optional<Vec2> rebound_to;  // where it is really meant for, when the target is on a wall
  double curl = 0;                 // the aftertouch that he means to give it, as a stick to its left
};

struct Poke {};

struct Slide {
  Vec2 direction;
};

struct Catch {};

struct Dive {
  Vec3 at;  // the ball's centre
  Tick in = 0;
  double fastest = 0;  // m/s
};

struct StayDown {};

using Play = std::variant<LeaveBall, Control, Dodge, Kick, Poke, Slide, Catch, Dive, StayDown>;

enum class Mood : std::uint8_t { Playing, Lunging, Celebrating, Dejected };

struct Intent {
  Vec2 move;  // as a stick: up to 1 long, in pitch axes
  bool sprint = false;
  Vec2 look;  // where to face; with none, he faces where he goes
  Play play;
  Vec2 aftertouch;  // a stick for the ball that he has just kicked
  Mood mood = Mood::Playing;
};

}  // namespace toepoke
