// One person's place in the match: whose player he has, and what his buttons have asked for so far.
#pragma once

#include <cstdint>
#include <optional>

#include "control/pad.hpp"
#include "control/tuning.hpp"
#include "core/names.hpp"
#include "match/identity.hpp"
#include "match/intent.hpp"

namespace toepoke {

enum class Assist : std::uint8_t { Off, Light, Full };
inline constexpr auto assist_names =
    names_of<Assist>({{Assist::Off, "off"}, {Assist::Light, "light"}, {Assist::Full, "full"}});

struct Assists {
  Assist pass = Assist::Full;
  Assist shot = Assist::Full;
  Assist switching = Assist::Full;
};

constexpr int heaviest_personal_handicap = 9;

struct SeatSetup {
  Side side = Side::Home;
  Assists assists;
  int handicap = 0;  // each step slows whoever he controls, and makes him clumsier
  Identity who;
};

// A kick button that went down with the ball his, or nearly. It is kept until it kicks or the chance has gone.
struct KickPress {
  Button button = Button::Pass;
  PlayerIndex kicker = nobody;
  Tick pressed_at = 0;
  std::optional<Tick> released_at;

  [[nodiscard]] Tick held(Tick now) const { return released_at.value_or(now) - pressed_at; }
};

// What the buttons have been taken to mean. A meaning is fixed when the button goes down.
struct Presses {
  std::optional<KickPress> kick;
  std::optional<KickPress> next_kick;  // pressed during that one's wind-up, and so for the receiver
  bool pressing = false;
  bool calling = false;
  Tick slide_at = long_ago;
  Tick dodge_at = long_ago;
  std::optional<Tick> switch_held_since;
  bool switches_on_release = false;
  bool wants_switch = false;
};

// His last kick, while the stick can still bend it.
struct Steering {
  PlayerIndex kicker = nobody;
  Vec2 aimed_with;
  bool stick_has_moved = false;
};

struct Seat {
  SeatSetup setup;
  PlayerIndex player = nobody;
  Pad pad;
  Presses presses;
  Steering steering;

  Tick switched_at = long_ago;
  Tick better_placed_for = 0;   // ticks for which a team-mate has been well ahead in the race
  bool stays_with_him = false;  // whatever its assists
};

}  // namespace toepoke
