// Pieces of a town, for the venues to share.
#pragma once

#include "core/random.hpp"
#include "view/paint/colours.hpp"
#include "view/stadium/setting.hpp"

namespace toepoke::view {

void paint_tree(Painter& painter, Pixel foot, int girth, const Conditions& conditions, Random& random);

void paint_bricks(Painter& painter, Box wall, const Ramp& brick, Random& random);

// Most are lit at night.
void paint_window(Painter& painter, Painter& lights, Box pane, Random& random);

// A string of pennants that sags between two points on one level.
void paint_bunting(Painter& painter, Pixel from, int span, const Kit& kit);

// A lamp on a pole.
void paint_lamp(Painter& painter, Painter& lights, Pixel foot, int height, Pixel lamp_size);

// A striped canopy with a scalloped edge.
void paint_awning(Painter& painter, Box canopy, const Ramp& stripe);

// A fence with its foot at that y, and beyond it a terrace of houses, with woods behind those.
constexpr int fence_height = 10;
void paint_skyline(Painter& painter, Painter& lights, const Setting& setting, int fence);

// A name in gold on a board, whose area it returns.
Box paint_sign(Painter& painter, const Font& font, std::string_view words, Pixel middle);

// What lies on top of things: snow if there is any, or else `bare`.
inline Colour topped(Colour bare, const Conditions& conditions) {
  return conditions.snow > 0 ? conditions.grass.back() : bare;
}

inline constexpr std::array brick_colours{Ramp{rgb(0x6c3440), rgb(0x944c48), rgb(0xac6454)},
                                          Ramp{rgb(0x7c5c4c), rgb(0xa8845c), rgb(0xc09c70)},
                                          Ramp{rgb(0x4c3c58), rgb(0x6c5470), rgb(0x846880)}};

}  // namespace toepoke::view
