// Who plays the next match of a night, and which pad each takes.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "match/side.hpp"
#include "widgets/likeness.hpp"

namespace toepoke::widgets {

struct NextUp {
  struct Player {
    Likeness person;
    std::string pad;               // as in "Keeps pad 2"
    std::optional<Identity> from;  // whoever has it now
    int handicap = 0;
    bool pressing = false;  // on that pad, to see whose it is
  };

  std::string heading;
  BySide<std::vector<Player>> sides;
};

// The sides stand side by side if the width allows, and otherwise one above the other.
int height_of(const NextUp& next, int width);
void draw_next_up(Pen& pen, const NextUp& next, Pixel top_left, int width);

// A weight with its number of steps on it. Nothing for none.
void draw_handicap(Pen& pen, int steps, Pixel centre);

}  // namespace toepoke::widgets
