// Two teams on show before a match: a name, three players jogging in the kit that they will wear, and how good they
// are.
#pragma once

#include "match/setup.hpp"
#include "view/figures.hpp"
#include "widgets/pen.hpp"

namespace toepoke::widgets {

class TeamCards {
 public:
  static constexpr int height = 178;

  // The setup must outlive it. Needs a display, and throws FileError.
  explicit TeamCards(const MatchSetup& setup);

  // At the top of the area, which it puts a panel under.
  void draw(Pen& pen, Side side, Box area) const;

 private:
  void draw_joggers(Pen& pen, Side side, Box lawn) const;

  const MatchSetup& setup_;
  BySide<Team> teams_;
  view::Figures figures_;
};

}  // namespace toepoke::widgets
