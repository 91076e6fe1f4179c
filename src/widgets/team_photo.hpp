// A team side by side on a strip of grass, at twice the size that it has on the pitch.
#pragma once

#include "view/figures.hpp"
#include "widgets/pen.hpp"

namespace toepoke::widgets {

// Mown in stripes, from that height to the bottom of the screen.
void draw_grass(Painter& painter, int top);

class TeamPhoto {
 public:
  struct Line {
    Pixel feet;  // of the one in the middle, who is the last of the line-up
    ClipUse doing = ClipUse::Stand;
    ClipUse middle_doing = doing;
    Side side = Side::Home;
    int most = max_team_size;
    Vec2 facing{0, -1};
  };

  // Needs a display, and throws FileError.
  explicit TeamPhoto(BySide<Team> teams);

  void draw(Pen& pen, const Line& line, Tick age) const;

 private:
  BySide<Team> teams_;
  Sheet sheet_;
  view::Figures figures_;
};

}  // namespace toepoke::widgets
