// What happened in a tick. Sound, effects, statistics and the trace all read these, and write nothing back.
#pragma once

#include <cstdint>
#include <variant>

#include "ball/ball.hpp"
#include "match/clips/sheet.hpp"
#include "match/side.hpp"

namespace toepoke {

enum class Phase : std::uint8_t { KickOff, Play, Goal, Break, FullTime };

// The purpose of a touch, whichever clip made it.
enum class TouchKind : std::uint8_t {
  Dribble,
  Trap,
  Pass,
  Lob,
  Throw,
  Shot,
  Clearance,
  Tackle,
  Save,
  Catch,
  Deflection
};

constexpr bool is_pass(TouchKind kind) {
  return kind == TouchKind::Pass || kind == TouchKind::Lob || kind == TouchKind::Throw;
}

struct Touch {
  PlayerIndex player = nobody;
  TouchKind kind = TouchKind::Deflection;
  BodyPart part = BodyPart::Foot;
  ClipId clip = 0;
  int frame = 0;
  Vec3 ball;  // where it was touched
  Vec3 vel;   // how it left
  bool on_target = false;
};

struct Aftertouch {
  PlayerIndex player = nobody;
};

struct Rebound {
  Obstacle from = Obstacle::Ground;
  Vec3 ball;
  double impact = 0;  // m/s
};

struct Goal {
  Side side = Side::Home;  // that gains it
  PlayerIndex scorer = nobody;
  bool own = false;
};

struct KickOffAwarded {
  Side side = Side::Home;
};

struct PhaseBegan {
  Phase phase = Phase::KickOff;
};

using Event = std::variant<Touch, Aftertouch, Rebound, Goal, KickOffAwarded, PhaseBegan>;
using Events = FixedVector<Event, 8>;

}  // namespace toepoke
