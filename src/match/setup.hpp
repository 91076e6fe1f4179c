// Everything about a match that does not change while it is played.
#pragma once

#include "ball/surface.hpp"
#include "match/clips/sheet.hpp"
#include "match/mode.hpp"
#include "match/side.hpp"
#include "match/team.hpp"
#include "match/tuning.hpp"

namespace toepoke {

struct MatchSetup {
  Mode mode;
  Surface surface;
  std::string surface_id;  // these two change only the picture
  bool night = false;
  Sheet sheet;
  BySide<Team> teams;
  BySide<PlayerTuning> player_tuning;
  MatchTuning tuning;
  Tick half_length = 0;   // of live play
  bool knockout = false;  // a draw goes to extra time, and then to a shoot-out

  [[nodiscard]] const Footballer& footballer(Member member) const { return teams[member.side].squad[member.slot]; }
};

}  // namespace toepoke
