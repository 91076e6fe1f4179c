// Every kick of a shoot-out, under the scoreboard: a tick for a goal, a cross for a miss, and a blank for one to come.
#pragma once

#include "match/referee/shootout_score.hpp"
#include "match/team.hpp"
#include "view/art.hpp"

namespace toepoke {

Box shootout_board_area();

void draw_shootout_board(Painter& painter, const Art& art, const BySide<Team>& teams, const ShootoutScore& score);

}  // namespace toepoke
