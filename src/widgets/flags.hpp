// Draws teams' flags.
#pragma once

#include "assets/flag.hpp"
#include "core/time.hpp"
#include "widgets/menu_art.hpp"

namespace toepoke::widgets {

constexpr int flag_width = assets::Flag::most_columns;
constexpr int flag_height = assets::Flag::most_rows;

// With an ink border round that size.
void draw_flag(Painter& painter, const assets::Flag& flag, Pixel top_left);

// Several times as large, and flying from a pole on its left.
void draw_flying_flag(Painter& painter, const assets::Flag& flag, Pixel top_left, int scale, Tick now);

}  // namespace toepoke::widgets
