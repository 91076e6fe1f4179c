#include "view/stadium/dugouts.hpp"

#include "view/paint/shapes.hpp"
#include "view/stadium/town.hpp"

namespace toepoke::view {
namespace {

constexpr int tunnel_height = 29;
constexpr int jamb = 7;  // px of wall on each side of the opening
constexpr int seat_width = 16;
constexpr int dugout_width = bench_seats * seat_width + 8;
constexpr int dugout_height = 32;
constexpr int roof_depth = 7;
constexpr int parapet = 8;  // hides the legs of those behind it, so that they seem to sit
constexpr int from_halfway = tunnel_width / 2 + jamb + 2;

Box dugout_of(const StadiumLayout& layout, Side side) {
  const int left = side == Side::Home ? -from_halfway - dugout_width : from_halfway;
  return {left, -layout.enclosure.y - dugout_height, dugout_width, dugout_height};
}

void paint_tunnel(Painter& painter, const Setting& setting) {
  constexpr int lintel = 8;
  const Ramp& walls = setting.stadium.walls;
  const Box mouth{-tunnel_width / 2, -setting.layout.enclosure.y - tunnel_height, tunnel_width, tunnel_height};
  const Box front{mouth.left - jamb, mouth.top - lintel, mouth.width + 2 * jamb, mouth.height + lintel};
  draw_raised_plate(painter, front, walls);
  for (int y = front.top + 5; y < bottom_of(front); y += 5)
    painter.fill({front.left, y, front.width, 1}, {walls.dark, 90});
  draw_plate(painter, mouth, mix(walls.dark, colours::ink, 0.6));
  // Its ribs and floor fade as they go back.
  for (int rib = 1; rib <= 3; ++rib) {
    painter.fill({mouth.left + 3 * rib, mouth.top + rib, mouth.width - 6 * rib, mouth.height - rib},
                 {colours::ink, 150});
  }
  for (int row = 0; row < 10; ++row) {
    painter.fill({mouth.left + row, bottom_of(mouth) - row, mouth.width - 2 * row, 1},
                 mix(setting.stadium.seats[0].dark, colours::ink, (row - row % 2) * 0.1));
  }
  paint_awning(painter, {front.left - 1, front.top + 1, front.width + 2, 6}, setting.stadium.seats[0]);
}

// The coach's box, in dashes so that nobody takes it for a line of the pitch.
void paint_technical_area(Painter& painter, Box area, Colour chalk) {
  const Paint paint{chalk, 150};
  for (int x = area.left; x < right_of(area); x += 8) painter.fill({x, bottom_of(area), 5, 1}, paint);
  for (int y = area.top + 2; y < bottom_of(area); y += 5) {
    for (const int x : {area.left, right_of(area)}) painter.fill({x, y, 1, 3}, paint);
  }
}

void paint_kit_bags(Painter& painter, Pixel foot, const Kit& kit) {
  draw_ellipse(painter, centred(foot + Pixel{4, 0}, {24, 4}), colours::shadow);
  draw_raised_plate(painter, {foot.x - 6, foot.y - 5, 11, 5}, kit.shirt);
  painter.fill({foot.x - 3, foot.y - 4, 5, 1}, colours::ink);
  for (const int x : {8, 12}) {
    draw_plate(painter, {foot.x + x, foot.y - 4, 2, 4}, colours::teal.mid);
    painter.fill({foot.x + x, foot.y - 4, 2, 1}, colours::white);
  }
}

}  // namespace

Box dugouts_area(const StadiumLayout& layout) {
  const Box left = dugout_of(layout, Side::Home);
  return {left.left - 1, left.top - roof_depth + 2, 2 - 2 * left.left, left.height + roof_depth - 2};
}

Pixel seat_on_bench(const StadiumLayout& layout, Side side, int seat) {
  const Box dugout = dugout_of(layout, side);
  const int from_middle = (2 * seat + 1 - bench_seats) * seat_width / 2;
  return {dugout.left + dugout.width / 2 + (side == Side::Home ? -from_middle : from_middle), bottom_of(dugout) - 2};
}

Box technical_area(const StadiumLayout& layout, Side side) {
  constexpr int deepest = 19;
  const Box dugout = dugout_of(layout, side);
  return {dugout.left, bottom_of(dugout), dugout.width, std::min(deepest, (layout.enclosure.y - layout.half.y) / 2)};
}

void paint_dugout_backs(Painter& painter, const Setting& setting) {
  for (const Side side : both_sides) {
    const Box dugout = dugout_of(setting.layout, side);
    const Ramp& seats = setting.stadium.seats[0];
    draw_plate(painter, dugout, mix(setting.stadium.walls.dark, colours::ink, 0.55));
    for (int seat = 0; seat < bench_seats; ++seat) {
      const Pixel feet = seat_on_bench(setting.layout, side, seat);
      draw_raised_plate(painter, {feet.x - 6, feet.y - 18, 12, 14}, {seats.dark, seats.dark, seats.mid});
    }
    painter.fill({dugout.left, dugout.top, dugout.width, 6}, {colours::ink, 110});
    paint_technical_area(painter, technical_area(setting.layout, side), setting.conditions.lines);
  }
}

void paint_dugout_fronts(Painter& painter, const Setting& setting) {
  constexpr Ramp perspex{rgb(0x5c84b4), rgb(0x94c0e0), rgb(0xd8f0fc)};
  for (const Side side : both_sides) {
    const Box dugout = dugout_of(setting.layout, side);
    const Kit& kit = setting.teams[side].kit;
    for (const int x : {dugout.left, right_of(dugout) - 2}) {
      draw_plate(painter, {x, dugout.top, 2, dugout.height}, colours::steel.dark);
    }
    const Box roof{dugout.left, dugout.top - roof_depth + 2, dugout.width, roof_depth};
    draw_raised_plate(painter, roof, {perspex.dark, topped(perspex.mid, setting.conditions), perspex.light});
    for (int x = roof.left + 4; x < right_of(roof); x += seat_width) {
      painter.fill({x, roof.top, 1, roof.height}, perspex.dark);
    }
    painter.fill({roof.left, bottom_of(roof) - 2, roof.width, 2}, kit.shirt.mid);
    const Box wall{dugout.left, bottom_of(dugout) - parapet + 1, dugout.width, parapet - 2};
    draw_raised_plate(painter, wall, setting.stadium.walls);
    paint_kit_bags(painter, {side == Side::Home ? dugout.left + 10 : right_of(dugout) - 18, bottom_of(dugout) + 5},
                   kit);
  }
  paint_tunnel(painter, setting);
}

}  // namespace toepoke::view
