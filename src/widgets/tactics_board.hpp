// A team on the manager's board: its shape on a pitch, its squad, and what a player is good at.
#pragma once

#include "match/team.hpp"
#include "widgets/pen.hpp"

namespace toepoke::widgets {

// Places in the squad.
struct SquadCursor {
  std::optional<int> on;
  std::optional<int> held;  // to be swapped
};

// Attacking upwards. The shape stands higher and wider as the style does.
void draw_shape(Pen& pen, const Team& team, const SquadCursor& cursor, Box area);

void draw_squad(Pen& pen, const Team& team, const SquadCursor& cursor, Box area);
void draw_ratings(Pen& pen, std::string_view title, const Ratings& ratings, Box area);

}  // namespace toepoke::widgets
