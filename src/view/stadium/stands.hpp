#pragma once

#include "match/side.hpp"
#include "match/team.hpp"
#include "view/art.hpp"
#include "view/stadium/layout.hpp"

namespace toepoke {

// The terraces, with the home side's fans and flags on the left and the visitors' on the right.
void paint_stands(Painter& painter, const StadiumLayout& layout, const Art& art, const BySide<Team>& teams);

// They crouch on the grass beside each goal.
void paint_photographers(Painter& painter, const StadiumLayout& layout, const Art& art);

}  // namespace toepoke
