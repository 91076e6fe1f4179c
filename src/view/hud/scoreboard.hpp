#pragma once

#include <string>

#include "game/snapshot.hpp"
#include "match/team.hpp"
#include "view/art.hpp"

namespace toepoke {

// As in 1:05. It shows 0:00 only once the time is up.
std::string clock_text(double seconds_left);

void draw_shirt(Painter& painter, const Props& props, const Kit& kit, Pixel middle);

Box scoreboard_area();

void draw_scoreboard(Painter& painter, const Art& art, const BySide<Team>& teams, const Snapshot& now);

}  // namespace toepoke
