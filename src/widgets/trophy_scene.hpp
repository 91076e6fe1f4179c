// The winners on their podium, with the cup, their flags and a fall of paper.
#pragma once

#include "assets/flag.hpp"
#include "view/figures.hpp"
#include "widgets/pen.hpp"

namespace toepoke::widgets {

class TrophyScene {
 public:
  // Needs a display, and throws FileError.
  TrophyScene(const Team& team, Flag flag);

  // Covers the whole screen.
  void draw(Pen& pen, Tick age) const;

 private:
  void draw_players(Pen& pen, Tick age) const;
  void draw_cup(Pen& pen, Tick age) const;

  Team team_;
  Flag flag_;
  Sheet sheet_;
  view::Figures figures_;
  view::Stamp cup_;
};

}  // namespace toepoke::widgets
