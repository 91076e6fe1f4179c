// The winners on their podium, with the cup, their flags and a fall of paper.
#pragma once

#include "assets/flag.hpp"
#include "widgets/team_photo.hpp"
#include "widgets/trophy.hpp"

namespace toepoke::widgets {

class TrophyScene {
 public:
  // Needs a display, and throws FileError.
  TrophyScene(const Team& team, Flag flag) : team_{team}, flag_{std::move(flag)}, photo_{{team, team}} {}

  // Covers the whole screen.
  void draw(Pen& pen, Tick age) const;

 private:
  Team team_;
  Flag flag_;
  TeamPhoto photo_;
  Trophy trophy_;
};

}  // namespace toepoke::widgets
