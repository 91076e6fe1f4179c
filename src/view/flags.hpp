// Draws teams' flags.
#pragma once
#include "core/time.hpp"
#include "match/strip.hpp"
#include "view/paint/painter.hpp"

namespace toepoke::view {

constexpr int flag_width = Flag::most_columns;
constexpr int flag_height = Flag::most_rows;

// With an ink border round that size.
void draw_flag(Painter& painter, const Flag& flag, Pixel top_left);
void draw_flag_unbordered(Painter& painter, const Flag& flag, Pixel top_left);

// Several times as large, and flying from a pole on its left.
void draw_flying_flag(Painter& painter, const Flag& flag, Pixel top_left, int scale, Tick now);

}  // namespace toepoke::view
