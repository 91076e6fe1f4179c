// Everything about a match that does not change while it is played.
#pragma once

#include <algorithm>
#include <vector>

#include "ball/surface.hpp"
#include "match/clips/sheet.hpp"
#include "match/mode.hpp"
#include "match/party.hpp"
#include "match/side.hpp"
#include "match/team.hpp"
#include "match/tuning.hpp"

namespace toepoke {

struct MatchSetup {
  Mode mode;
  Surface surface;
  std::string surface_id;  // these four change only the picture
  bool night = false;
  bool is_final = false;          // of a cup
  std::vector<Ramp> ball_panels;  // with none, the usual ball
  Sheet sheet;
  BySide<Team> teams;
  BySide<PlayerTuning> player_tuning;
  MatchTuning tuning;
  Tick half_length = 0;   // of live play
  bool knockout = false;  // a draw goes to extra time, and then to a shoot-out

  bool has_clock = true;  // without one, `half_length` is only a limit that nobody is shown
  PartyRules party;
  Twists twists;
  std::vector<ModifierShow> modifiers;

  // A surface's id.
  [[nodiscard]] const std::string& looks_like() const {
    const auto disguise = std::ranges::find_if(modifiers, [](const ModifierShow& it) { return !it.ground.empty(); });
    return disguise == modifiers.end() ? surface_id : disguise->ground;
  }

  [[nodiscard]] const Footballer& footballer(Member member) const { return teams[member.side].squad[member.slot]; }
};

}  // namespace toepoke
