#include "view/stadium/goal.hpp"

#include <utility>

#include "view/paint/colours.hpp"
#include "view/paint/shapes.hpp"
#include "view/projection.hpp"

namespace toepoke::view {
namespace {

constexpr int cord_alpha = 190;

constexpr double hardest_shot = 24;   // m/s into the net, beyond which it gives no further
constexpr double deepest_bulge = 13;  // px
constexpr double bulge_spread = 15;   // rows

// The corners of one side of the goal.
struct GoalSide {
  Vec2 post_foot;
  Vec2 post_top;
  Vec2 roof_back;
  Vec2 net_foot;
};

GoalSide goal_side(const StadiumLayout& layout, int y) {
  constexpr int roof_sag = 3;
  const auto point = [&](int depth, int height) {
    return exact({layout.half.x + depth + whole(height * goal_lean), y - height});
  };
  return {point(0, 0), point(0, layout.bar), point(layout.net_depth * 2 / 5, layout.bar - roof_sag),
          point(layout.net_depth + 2, 0)};
}

void paint_side_net(Painter& painter, const GoalSide& side, Paint paint) {
  Netting netting{painter, cord_alpha};
  draw_polygon(netting, {side.post_foot, side.post_top, side.roof_back, side.net_foot}, paint);
}

// The thin poles that hold the net up, from each corner to the next.
void paint_poles(Painter& painter, std::initializer_list<Vec2> corners) {
  for (const auto& [shift, colour] : {std::pair{Vec2{1, 1}, colours::panel.dark}, {Vec2{}, colours::steel.light}}) {
    for (const Vec2* to = corners.begin() + 1; to != corners.end(); ++to) {
      draw_line(painter, whole(*(to - 1) + shift), whole(*to + shift), colour);
    }
  }
}

// A post or the bar: white, and shaded on the side away from the pitch.
void paint_timber(Painter& painter, Vec2 from, Vec2 to) {
  for (const int x : {-1, 0, 1}) {
    draw_line(painter, whole(from) + Pixel{x, 0}, whole(to) + Pixel{x, 0},
              x < 1 ? colours::white : colours::steel.dark);
  }
}

}  // namespace

void paint_goal_back(Painter& painter, const StadiumLayout& layout) {
  const GoalSide back = goal_side(layout, -layout.half_goal);
  const GoalSide front = goal_side(layout, layout.half_goal);
  constexpr Vec2 past_line{2, 0};
  constexpr Vec2 cast{6, 5};
  draw_polygon(painter,
               {back.post_foot + past_line, back.net_foot, back.net_foot + cast, front.net_foot + cast,
                front.post_foot + Vec2{wall_width, cast.y}, front.post_foot + past_line},
               colours::shadow);
  // The shade inside is what shows the mouth as an opening.
  draw_polygon(painter, {back.post_foot + past_line, back.post_top, front.post_top, front.post_foot + past_line},
               {colours::shadow.colour, 50});
  paint_side_net(painter, back, {rgb(0x8ca4b8), 20});
  draw_line(painter, whole(back.post_foot), whole(back.net_foot), colours::steel.dark);
  outlined(painter, colours::ink, [&](Painter& on) { paint_timber(on, back.post_foot, back.post_top); });
}

void paint_goal_front(Painter& painter, const StadiumLayout& layout) {
  const GoalSide back = goal_side(layout, -layout.half_goal);
  const GoalSide front = goal_side(layout, layout.half_goal);
  Netting netting{painter, cord_alpha};
  draw_polygon(netting, {back.roof_back, back.net_foot, front.net_foot, front.roof_back}, {colours::steel.dark, 50});
  draw_polygon(netting, {back.post_top, back.roof_back, front.roof_back, front.post_top}, {colours::steel.light, 60});
  paint_side_net(painter, front, {colours::steel.mid, 40});
  paint_poles(painter, {front.post_top, front.roof_back, front.net_foot, front.post_foot});
  paint_poles(painter, {back.post_top, back.roof_back, back.net_foot, front.net_foot});
  paint_poles(painter, {back.roof_back, front.roof_back});
  outlined(painter, colours::ink, [&](Painter& on) {
    paint_timber(on, front.post_foot, front.post_top);
    paint_timber(on, front.post_top, back.post_top);
  });
}

int frame_reach(const StadiumLayout& layout) { return layout.half.x + whole(layout.bar * goal_lean) + 3; }

int Bulge::stretch_at(int y) const { return whole(depth * std::exp(-squared((y - row) / bulge_spread))); }

// It is pushed out at once, and swings back a few times.
Bulge bulge_after(const Rebound& hit, double seconds) {
  const double swing =
      ramp(seconds, -0.02, 0.05) * std::exp(-3.5 * seconds) * (0.45 + 0.75 * std::cos(14 * (seconds - 0.08)));
  return {.end = hit.ball.x < 0 ? -1 : 1,
          .row = whole(projected(hit.ball).y) - 3,
          .depth = deepest_bulge * std::sqrt(ramp(hit.impact, 0, hardest_shot)) * swing};
}

Box goal_front_area(const StadiumLayout& layout) {
  const int width = layout.net_depth + whole(layout.bar * goal_lean);
  return grown({layout.half.x, -layout.half_goal - layout.bar, width, 2 * layout.half_goal + layout.bar}, 4);
}

}  // namespace toepoke::view
