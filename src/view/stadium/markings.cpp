#include "core/trig.hpp"
#include "view/paint/shapes.hpp"
#include "view/projection.hpp"
#include "view/stadium/parts.hpp"

namespace toepoke::view {
namespace {

constexpr int line_width = 2;

Paint court_paint(const Setting& setting) { return {setting.stadium.seats[0].mid, 90}; }

void paint_spot(Painter& painter, Vec2 spot, Colour chalk) {
  draw_ellipse(painter, centred(whole(projected(spot)), {6, 4}), chalk);
}

// `size` is in metres, out from the goal line and across. The box takes in the goal line.
Box area_box(const StadiumLayout& layout, Vec2 size) {
  const int depth = whole(size.x * pixels_along);
  const int half_width = whole(size.y / 2 * pixels_across);
  return {layout.half.x - depth, -half_width, depth + (layout.walled ? line_width : 0), 2 * half_width};
}

// As much of a circle as passes the test.
template <std::predicate<Vec2> Test>
void paint_arc(Painter& painter, Vec2 centre, double radius, Colour chalk, const Test& is_marked) {
  constexpr int steps = 720;
  for (int step = 0; step < steps; ++step) {
    const Vec2 point = centre + direction_at(2 * pi * step / steps) * radius;
    if (is_marked(point)) painter.fill(centred(whole(projected(point)), {line_width, line_width}), chalk);
  }
}

void paint_end(Painter& painter, const Setting& setting) {
  const Pitch& pitch = setting.pitch;
  const Colour chalk = setting.conditions.lines;
  const Box area = area_box(setting.layout, {pitch.area_length, pitch.area_width});
  if (setting.venue == Venue::Street) painter.fill(area, court_paint(setting));
  draw_border(painter, area, line_width, chalk);
  if (pitch.goal_area_length > 0) {
    draw_border(painter, area_box(setting.layout, {pitch.goal_area_length, pitch.goal_area_width}), line_width, chalk);
  }
  const Vec2 spot = pitch.penalty_spot(1);
  paint_spot(painter, spot, chalk);
  if (pitch.in_area(spot, 1)) {
    paint_arc(painter, spot, pitch.circle_radius, chalk,
              [&](Vec2 point) { return point.x < area.left / pixels_along; });
  }
  if (pitch.walls || pitch.corner_arc == 0) return;
  for (const double side : {-1.0, 1.0}) {
    paint_arc(painter, {pitch.length / 2, side * pitch.width / 2}, pitch.corner_arc + 0.1, chalk,
              [&](Vec2 point) { return pitch.kept_inside(point, 0.15) == point; });
  }
}

}  // namespace

void paint_markings(Painter& painter, const Setting& setting) {
  const StadiumLayout& layout = setting.layout;
  const Colour chalk = setting.conditions.lines;
  const Box circle = centred({}, whole(projected(Vec2{1, -1} * setting.pitch.circle_radius)) * 2);
  if (setting.venue == Venue::Street) draw_ellipse(painter, circle, court_paint(setting));
  draw_ring(painter, circle, {line_width, line_width}, chalk);
  painter.fill(centred({}, {line_width, 2 * layout.half.y}), chalk);
  paint_spot(painter, {}, chalk);
  if (!layout.walled) draw_border(painter, centred({}, layout.half * 2), line_width, chalk);
  for (const int end : {-1, 1}) {
    Turned this_end = at_end(painter, end);
    paint_end(this_end, setting);
  }
}

void draw_corner_flags(Painter& painter, const StadiumLayout& layout, Pixel origin, int side, double seconds) {
  constexpr int height = 19;
  constexpr int cloth = 8;
  if (layout.walled) return;
  for (const int end : {-1, 1}) {
    Turned corner{painter, origin + Pixel{layout.half.x * end, layout.half.y * side}, {end, 0}, {0, 1}};
    corner.fill({0, -1, 8, 2}, colours::shadow);
    outlined(corner, colours::ink, [&](Painter& on) {
      on.fill({-1, -height, 1, height}, colours::white);
      for (int x = 0; x < cloth; ++x) {
        const int taper = x * 3 / cloth;
        const int ripple = whole(std::sin(x * 0.8 - seconds * 9) * x / cloth);
        on.fill({x, taper + ripple - height, 1, 6 - 2 * taper}, x < 3 ? colours::gold.mid : colours::red.mid);
      }
    });
  }
}

}  // namespace toepoke::view
