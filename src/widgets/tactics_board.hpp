// A team on the manager's board: its shape on a pitch, its squad, and what a player is good at.
#pragma once

#include <map>

#include "competition/fitness.hpp"
#include "match/team.hpp"
#include "widgets/pen.hpp"

namespace toepoke::widgets {

// Places in the squad.
struct SquadCursor {
  std::optional<int> on;
  std::optional<int> held;  // to be swapped
};

// What this match has done so far to those who are on the pitch, or what earlier ones have left.
struct Condition {
  double fatigue = 0;  // from 0 to 1
  bool booked = false;
  int injured_for = 0;
  int banned_for = 0;
};
using SquadCondition = std::map<FootballerId, Condition>;

Condition condition_of(const Fitness& fitness);

// As in "Injured for 2". Empty for one who can play.
std::string absence_of(const Condition& condition);

// What is left.
void draw_energy(Painter& painter, double fatigue, Box bar);

// Grass and lines, with the goals at the top and the bottom. Gives what is within the lines.
Box draw_board(Painter& painter, Box area);
constexpr int board_margin = 5;

// As in "MF".
std::string_view letters_of(Role role);

// Attacking upwards. The shape stands higher and wider as the style does.
void draw_shape(Pen& pen, const Team& team, const SquadCursor& cursor, Box area);

void draw_squad(Pen& pen, const Team& team, const SquadCondition& condition, const SquadCursor& cursor, Box area);
void draw_ratings(Pen& pen, std::string_view title, const Ratings& ratings, Box area);

// A portrait in that kit, with room for the tallest, and what there is to say beside the ratings.
constexpr int portrait_card_height = 84;
void draw_portrait_card(Pen& pen, const Footballer& player, const Kit& kit, const SquadCondition& condition, Box area);

}  // namespace toepoke::widgets
