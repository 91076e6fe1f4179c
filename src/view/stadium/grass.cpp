#include "view/stadium/grass.hpp"

#include <array>

#include "core/random.hpp"
#include "core/trig.hpp"
#include "view/paint/colours.hpp"
#include "view/paint/shapes.hpp"
#include "view/projection.hpp"

namespace toepoke {
namespace {

constexpr std::array greens{rgb(0x3f9a3c), rgb(0x4aa83e), rgb(0x58b644), rgb(0x68c44c)};
constexpr double stripe_width = 33;
constexpr int pixels_to_a_tuft = 150;
constexpr int line_width = 2;

// The rules need neither a goal area nor a penalty spot, so they are drawn in proportion to the keeper's area.
constexpr double goal_area_share = 0.36;
constexpr double penalty_spot_share = 0.7;

// A place in `greens`. Each half has a whole number of stripes.
int stripe_at(int x, const StadiumLayout& layout) {
  const int stripes = whole(layout.half.x / stripe_width);
  return 1 + (x + layout.half.x) * stripes / layout.half.x % 2;
}

void paint_stripes(Painter& painter, const StadiumLayout& layout) {
  for (int x = -layout.half.x; x < layout.half.x; ++x) {
    int top = -layout.half.y;
    while (layout.from_wall({x, top}).beyond > 0) ++top;
    painter.fill({x, top, 1, -2 * top}, greens.at(stripe_at(x, layout)));
  }
}

void paint_tufts(Painter& painter, const StadiumLayout& layout) {
  using Tuft = std::array<Vec2, 3>;
  constexpr std::array tufts{Tuft{{{0, 0}, {1, 1}, {2, 0}}}, Tuft{{{0, 0}, {1, 0}, {1, 0}}},
                             Tuft{{{0, 0}, {0, 1}, {2, 1}}}};
  Random random;
  const Pixel size = layout.half * 2;
  for (int count = size.x * size.y / pixels_to_a_tuft; count > 0; --count) {
    const int x = random.below(size.x) - layout.half.x;
    const int y = random.below(size.y) - layout.half.y;
    if (layout.from_wall({x, y}).beyond > 0) continue;
    const Colour green = greens.at(stripe_at(x, layout) + (random.chance(1.0 / 3) ? 1 : -1));
    for (const Vec2 blade : tufts.at(random.below(tufts.size()))) painter.dot(Pixel{x, y} + whole(blade), green);
  }
}

// From 0 to 1, in blotches about the size of `cell`.
double noise(Pixel pixel, Vec2 cell) {
  const Vec2 at{pixel.x / cell.x, pixel.y / cell.y};
  const Vec2 corner{std::floor(at.x), std::floor(at.y)};
  const auto knot = [&](int right, int down) {
    return Random{static_cast<std::uint64_t>(whole(corner.x + right + (corner.y + down) * 4099))}.uniform(0, 1);
  };
  const double along = at.x - corner.x;
  return mix(mix(knot(0, 0), knot(1, 0), along), mix(knot(0, 1), knot(1, 1), along), at.y - corner.y);
}

// `centre` and `spread` are in metres.
void paint_wear(Painter& painter, Vec2 centre, Vec2 spread, double depth) {
  struct Stage {
    double from;
    Colour colour;
  };
  constexpr std::array stages{Stage{0.78, rgb(0xb49c5c)}, Stage{0.58, rgb(0xa0ac54)}, Stage{0.33, rgb(0x78b046)}};
  const Box patch = centred(whole(projected(centre)), whole(projected(Vec2{spread.x, -spread.y} * 3)));
  for (int y = patch.top; y < bottom_of(patch); ++y) {
    for (int x = patch.left; x < right_of(patch); ++x) {
      const Vec2 off = ground_under(exact({x, y})) - centre;
      const double roughness = 0.25 + 0.85 * noise({x, y}, {3, 2}) + 0.3 * noise({x, y}, {11, 6});
      const double wear = depth * std::exp(-squared(off.x / spread.x) - squared(off.y / spread.y)) * roughness;
      const auto* const stage = std::ranges::find_if(stages, [&](const Stage& next) { return wear > next.from; });
      if (stage != stages.end()) painter.dot({x, y}, stage->colour);
    }
  }
}

void paint_spot(Painter& painter, Vec2 spot) {
  draw_ellipse(painter, centred(whole(projected(spot)), {6, 4}), colours::chalk);
}

// `size` is in metres, out from the goal line and across.
void paint_area(Painter& painter, const StadiumLayout& layout, Vec2 size) {
  const int depth = whole(size.x * pixels_along);
  const int half_width = whole(size.y / 2 * pixels_across);
  draw_border(painter, {layout.half.x - depth, -half_width, depth + line_width, 2 * half_width}, line_width,
              colours::chalk);
}

// The part of a circle round the penalty spot that lies outside the area.
void paint_arc(Painter& painter, const Pitch& pitch, Vec2 spot) {
  constexpr int steps = 720;
  const double edge_of_area = pitch.length / 2 - pitch.area_length;
  for (int step = 0; step < steps; ++step) {
    const Vec2 point = spot + direction_at(2 * pi * step / steps) * pitch.circle_radius;
    if (point.x > edge_of_area) continue;
    painter.fill(centred(whole(projected(point)), {line_width, line_width}), colours::chalk);
  }
}

void paint_end(Painter& painter, const Pitch& pitch, const StadiumLayout& layout) {
  const Vec2 penalty_spot = pitch.goal(1) - Vec2{pitch.area_length * penalty_spot_share, 0};
  painter.fill(layout.bay, greens.front());
  paint_wear(painter, pitch.goal(1) - Vec2{1.5, 0}, {1.9, pitch.goal_width * 0.44}, 0.9);
  paint_wear(painter, penalty_spot, {1.3, 1.5}, 0.65);
  paint_area(painter, layout, {pitch.area_length, pitch.area_width});
  paint_area(painter, layout,
             {pitch.area_length * goal_area_share, mix(pitch.goal_width, pitch.area_width, goal_area_share)});
  paint_spot(painter, penalty_spot);
  paint_arc(painter, pitch, penalty_spot);
}

}  // namespace

void paint_grass(Painter& painter, const Pitch& pitch, const StadiumLayout& layout) {
  paint_stripes(painter, layout);
  paint_tufts(painter, layout);
  for (const int end : {-1, 1}) {
    Turned this_end = at_end(painter, end);
    paint_end(this_end, pitch, layout);
  }
  paint_wear(painter, {}, {1.8, 2}, 0.62);
  painter.fill(centred({}, {line_width, 2 * layout.half.y}), colours::chalk);
  const Pixel circle = whole(projected(Vec2{1, -1} * pitch.circle_radius));
  draw_ring(painter, centred({}, circle * 2), {line_width, line_width}, colours::chalk);
  paint_spot(painter, {});
}

}  // namespace toepoke
