// What lies between the lines and the boards: longer grass, and then perhaps a carpet or a running track.

#include "view/paint/runs.hpp"
#include "view/projection.hpp"
#include "view/stadium/parts.hpp"
#include "view/stadium/town.hpp"

namespace toepoke::view {
namespace {

constexpr double verge = 1.8;  // m of grass beside the touchlines, and behind the nets
constexpr double lane = 1;     // m
constexpr int lanes = 4;

// In metres, and negative on the grass. Its corners are round.
double past_the_verge(Pixel pixel, const Pitch& pitch) {
  const Vec2 point = ground_under(exact(pixel) + Vec2{0.5, 0.5});
  const double behind_goal = pitch.length / 2 + pitch.goal_depth / 2;
  return length(Vec2{at_least(std::abs(point.x) - behind_goal, 0), at_least(std::abs(point.y) - pitch.width / 2, 0)}) -
         verge;
}

// Counted outwards from 0; the grass is -1.
int lane_at(Pixel pixel, const Pitch& pitch, int count) {
  return std::clamp(whole(past_the_verge(pixel, pitch) / lane - 0.5), -1, count);
}

}  // namespace

void paint_surround(Painter& painter, const Setting& setting) {
  const assets::Stadium& stadium = setting.stadium;
  const std::optional<Colour> laid = stadium.track ? stadium.track : stadium.apron;
  if (!laid || setting.layout.walled || setting.venue != Venue::Stadium) return;
  const Colour floor = mix(*laid, topped(*laid, setting.conditions), 0.7);
  const std::array<Paint, 2> floor_and_line{floor, mix(floor, setting.conditions.lines, 0.4)};
  const int count = stadium.track ? lanes : 0;
  const auto choose = [&](Pixel pixel) {
    const int here = lane_at(pixel, setting.pitch, count);
    if (here < 0) return unpainted;
    const Pixel inwards = pixel - Pixel{1, pixel.y < 0 ? -1 : 1};
    return lane_at(inwards, setting.pitch, count) == here ? 0 : 1;
  };
  const Pixel half = setting.layout.half;
  const Pixel all = setting.layout.enclosure;
  for (const int end : {-1, 1}) {
    Turned this_end = at_end(painter, end);
    for (const Box strip : {Box{0, -all.y, half.x, all.y - half.y}, Box{0, half.y, half.x, all.y - half.y},
                            Box{half.x, -all.y, all.x - half.x, 2 * all.y}}) {
      paint_in_runs(this_end, strip, floor_and_line, choose);
    }
  }
}

}  // namespace toepoke::view
