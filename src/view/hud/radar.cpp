#include "view/badges.hpp"
#include "view/hud/parts.hpp"
#include "view/paint/colours.hpp"
#include "view/paint/shapes.hpp"
#include "view/projection.hpp"

namespace toepoke::view {
namespace {

constexpr int radar_height = 40;
constexpr int margin = 6;
constexpr Colour lit_grass = rgb(0x286844);
constexpr Colour faint_line = rgb(0x4c9464);

double pixels_a_metre(const Pitch& pitch) { return radar_height / pitch.width; }

Pixel on_radar(Vec2 point, const Pitch& pitch) {
  const Box area = radar_area(pitch);
  return Pixel{area.left + area.width / 2, area.top + area.height / 2} +
         whole(Vec2{point.x, -point.y} * pixels_a_metre(pitch));
}

void draw_markings(Painter& painter, const Pitch& pitch) {
  const Box area = radar_area(pitch);
  const auto size_of = [&](double along, double across) {
    return whole(Vec2{along, across} * (pixels_a_metre(pitch) / 2)) * 2;
  };
  draw_border(painter, area, 1, faint_line);
  painter.fill(centred(on_radar({}, pitch), {1, area.height}), faint_line);
  draw_ring(painter,
            centred(on_radar({}, pitch), size_of(2 * pitch.circle_radius, 2 * pitch.circle_radius) + Pixel{1, 0}),
            {1, 1}, faint_line);
  for (const int end : {-1, 1}) {
    Turned from_goal{painter, on_radar(pitch.goal(end), pitch), {-end, 0}, {0, 1}};
    const Pixel keepers_area = size_of(pitch.area_length, pitch.area_width);
    draw_border(from_goal, {{0, -keepers_area.y / 2}, keepers_area}, 1, faint_line);
    from_goal.fill(centred({}, {1, size_of(0, pitch.goal_width).y}), colours::chalk);
  }
}

}  // namespace

Box radar_area(const Pitch& pitch) {
  const int width = whole(pitch.length / 2 * pixels_a_metre(pitch)) * 2;
  return {screen_width - margin - width, margin, width, radar_height};
}

void draw_radar(Painter& painter, const Pitch& pitch, const BySide<Team>& teams, const Snapshot& now, Pixel origin) {
  const Box area = radar_area(pitch);
  draw_plate(painter, grown(area, 1), colours::deep_grass);
  const Pixel first_seen = on_radar(ground_under(exact(-origin)), pitch);
  const Pixel last_seen = on_radar(ground_under(exact(Pixel{screen_width, screen_height} - origin)), pitch);
  if (Box in_view; area.intersects({first_seen, last_seen - first_seen}, in_view)) painter.fill(in_view, lit_grass);
  draw_markings(painter, pitch);

  const auto blip = [&](Vec2 point, int size, Colour colour) {
    draw_plate(painter, centred(on_radar(point, pitch), {size, size}), colour);
  };
  for (const SeenPlayer& player : now.players) {
    const Ramp& shirt = teams[player.side].kit.shirt;
    blip(player.pos, 2, mix(shirt.mid, shirt.light, 0.5));
  }
  for (const SeenPlayer& player : now.players) {
    if (!player.seat) continue;
    const int marker = now.person_in(*player.seat).marker;
    outlined(painter, colours::ink, [&](Painter& on) {
      draw_marker_shape(on, marker, centred(on_radar(player.pos, pitch), {5, 5}), colours::of_marker(marker).light);
    });
  }
  blip(now.ball.pos.xy(), 2, colours::white);
}

}  // namespace toepoke::view
