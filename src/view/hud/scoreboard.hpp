#pragma once

#include "match/snapshot.hpp"
#include "match/team.hpp"
#include "view/art.hpp"

namespace toepoke {

Box scoreboard_area();

void draw_scoreboard(Painter& painter, const Art& art, const BySide<Team>& teams, const Snapshot& now);

}  // namespace toepoke
