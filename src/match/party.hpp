// The ways in which a match can be made to differ from its mode: party rules, and what is left of its modifiers once
// they have scaled the pitch and the tunables.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/names.hpp"
#include "match/strip.hpp"

namespace toepoke {

constexpr int highest_first_to = 20;
constexpr int most_modifiers = 16;  // in one match

struct PartyRules {
  int first_to = 0;             // goals that end the match; 0 for no such number
  bool next_goal_wins = false;  // if it is level when the time is up
  bool shootout_only = false;
  bool no_team_mates = false;  // a side has a player for each of its people, and a keeper if the mode has them

  friend constexpr bool operator==(PartyRules, PartyRules) = default;
};

// Rules that only a modifier brings in. Each is off at 0.
struct Twists {
  double long_goal = 0;    // m from the goal, beyond which a goal counts double
  double charges_in = 0;   // s of possession that earn a side a super shot
  double super_speed = 1;  // of that shot, as a multiple of its speed
};

// When a modifier adds a sound of its own.
enum class Occasion : std::uint8_t { KickOff, Kick, Shot, SuperShot, Charged, Bounce, Goal, DoubleGoal };
inline constexpr auto occasion_names = names_of<Occasion>({{Occasion::KickOff, "kick_off"},
                                                           {Occasion::Kick, "kick"},
                                                           {Occasion::Shot, "shot"},
                                                           {Occasion::SuperShot, "super_shot"},
                                                           {Occasion::Charged, "charged"},
                                                           {Occasion::Bounce, "bounce"},
                                                           {Occasion::Goal, "goal"},
                                                           {Occasion::DoubleGoal, "double_goal"}});

// How a modifier looks and sounds. The simulation carries this and never reads it.
struct ModifierShow {
  static constexpr int most_panels = 6;

  std::string id;
  std::string name;
  std::optional<Flag> flag;
  std::vector<Ramp> ball;      // the colours of its panels; with none, the usual ball
  std::optional<Ramp> trail;   // behind any ball that moves briskly
  std::optional<Colour> tint;  // of the ground
  std::string ground;          // the surface that it looks like, if not its own
  std::array<std::string, occasion_names.size()> sounds;
  double tone = 1;  // the pitch of the ball's sounds: 2 is an octave up
};

}  // namespace toepoke
