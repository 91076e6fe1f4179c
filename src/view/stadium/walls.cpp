// The walls: advert boards under a rail, padded corners, and a screen of glass or chain-link above them. A pitch
// with no walls has the same boards beyond its run-off, and no screen.
//
// Drawn truly, the end walls would be edge-on and the near wall would hide the play behind it. So every board lies
// outside the pitch, like the side of a tray. The far and end walls show their inner face, with the rail outermost; the
// near wall shows its outer face, hanging from a rail on the pitch's edge; and the rail crosses over in the corners.

#include "core/trig.hpp"
#include "view/paint/shapes.hpp"
#include "view/stadium/dugouts.hpp"
#include "view/stadium/parts.hpp"

namespace toepoke::view {
namespace {

constexpr int pads_in_a_corner = 6;
constexpr int pane_width = 48;
constexpr Vec2 glass_rise{7, -17};  // from the rail to the top of the glass; the x is for an end wall
constexpr Colour glass = rgb(0xbce8ff);
constexpr Paint glass_post{colours::steel.light, 160};
constexpr int far_fence_height = 34;
constexpr Colour cement = rgb(0xa8a4b4);

// How far beyond the foot of the wall the rail starts.
double rail_offset(Vec2 outwards) { return board_height * smooth_ramp(outwards.y, 1, 0.35); }

bool in_goal_mouth(Pixel pixel, const StadiumLayout& layout) {
  return layout.walled && pixel.y >= -layout.half_goal && pixel.y < layout.half_goal;
}

// Which of a corner's pads a pixel belongs to, with the fraction saying how far across it.
double pad_at(Pixel pixel, double beyond, const StadiumLayout& layout) {
  const Vec2 in_corner = Vec2{pixel.x + 0.5, std::abs(pixel.y + 0.5)} - exact(layout.enclosure - layout.corner);
  const Vec2 radii = exact(layout.corner) + Vec2{beyond, beyond};
  return angle_of({in_corner.x / radii.x, in_corner.y / radii.y}) / (pi / 2) * pads_in_a_corner;
}

Colour pad_colour(double pad, double below_rail, double above_foot, Venue venue) {
  constexpr std::array padding{colours::red, Ramp{colours::steel.dark, colours::steel.light, colours::white}};
  constexpr std::array hazard_paint{colours::gold, colours::concrete};
  const Ramp& cover = (venue == Venue::Street ? hazard_paint : padding).at(static_cast<int>(pad) % 2);
  if (above_foot < 1 || below_rail < 1) return colours::ink;
  if (below_rail < 2) return cover.light;
  return above_foot < 4 ? cover.dark : cover.mid;
}

// A pixel of the wall or of its shadow. The straight boards are left plain, for adverts to go on.
void paint_wall_pixel(Painter& painter, Pixel pixel, const StadiumLayout& layout, Venue venue) {
  const auto [beyond, outwards] = layout.from_wall(pixel);
  const double shadow_width = 2.5 - 1.5 * outwards.y;
  if (beyond < -shadow_width || beyond >= wall_width + 1 || in_goal_mouth(pixel, layout)) return;

  const double past_rail = beyond - rail_offset(outwards) - 1;
  const bool corner = outwards.x != 0 && outwards.y != 0;
  Paint paint = colours::ink;
  if (beyond < 0) {
    paint = colours::shadow;
  } else if (past_rail >= -1 && past_rail < 1) {
    paint = past_rail < 0 ? colours::steel.light : colours::steel.dark;
  } else if (corner) {
    const double above_foot = past_rail < 0 ? beyond : wall_width - beyond;
    paint = pad_colour(pad_at(pixel, beyond, layout), std::abs(past_rail) - 1, above_foot, venue);
  } else if (beyond > 1 && beyond < wall_width - 1 && std::abs(past_rail) > 2) {
    paint = venue == Venue::Street ? cement : colours::panel.mid;
  }
  painter.dot(pixel, paint);
}

// The low barriers that keep the crowd out of a goal's bay.
void paint_bay_barriers(Painter& painter, const StadiumLayout& layout) {
  constexpr int height = 6;
  const Box& bay = layout.bay;
  const int left = bay.left + wall_width;
  painter.fill({left, bay.top, bay.width - wall_width, 3}, colours::shadow);
  painter.fill({right_of(bay) - 2, bay.top + 3, 2, bay.height - 3}, colours::shadow);
  draw_plate(painter, {right_of(bay) + board_height, bay.top, rail_width, bay.height}, colours::concrete.light);
  for (const int top : {bay.top - height, bottom_of(bay)}) {
    draw_raised_plate(painter, {left, top, bay.width, height}, colours::concrete);
  }
}

struct Post {
  Vec2 foot;
  Vec2 top;
};

// Along one quarter of the wall, from the halfway line to the goal's bay. `side` is -1 for the far side and 1 for the
// near.
std::vector<Post> screen_posts(const StadiumLayout& layout, int side, double height) {
  std::vector<Post> posts;
  const auto add = [&](Vec2 edge, Vec2 normal) {
    const Vec2 outwards{normal.x, normal.y * side};
    const Vec2 foot = Vec2{edge.x, edge.y * side} + outwards * (rail_offset(outwards) + 1);
    posts.push_back({foot, foot + Vec2{glass_rise.x * outwards.x, mix(glass_rise.y, -height, std::abs(outwards.y))}});
  };
  const Vec2 straight = exact(layout.enclosure - layout.corner);
  const Vec2 radii = exact(layout.corner);
  const int panes = std::max(whole(straight.x / pane_width), 1);
  for (int pane = 0; pane < panes; ++pane) add({straight.x * pane / panes, straight.y + radii.y}, {0, 1});
  for (int pad = pads_in_a_corner; pad >= 0; --pad) {
    const Vec2 round = direction_at(pi / 2 * pad / pads_in_a_corner);
    add(straight + Vec2{round.x * radii.x, round.y * radii.y}, unit(Vec2{round.x / radii.x, round.y / radii.y}));
  }
  const double bay = at_most(side < 0 ? -layout.bay.top : bottom_of(layout.bay) - glass_rise.y, straight.y);
  for (const double share : {0.5, 1.0}) add({straight.x + radii.x, mix(straight.y, bay, share)}, {1, 0});
  return posts;
}

void paint_pane(Painter& painter, const Post& from, const Post& to) {
  draw_polygon(painter, {from.foot, from.top, to.top, to.foot}, {glass, 26});
  if (std::abs(to.foot.x - from.foot.x) > pane_width * 0.75) {
    const Pixel glint = whole(mix(from.foot, to.foot, 0.3)) - Pixel{0, 4};
    draw_line(painter, glint, glint + Pixel{9, -9}, {colours::white, 90});
    draw_line(painter, glint + Pixel{4, 0}, glint + Pixel{10, -6}, {colours::white, 60});
  }
  draw_line(painter, whole(from.top), whole(to.top), {glass, 120});
  draw_line(painter, whole(to.foot), whole(to.top), glass_post);
}

void paint_chain_link(Painter& painter, const Post& from, const Post& to) {
  Netting links{painter, 95};
  draw_polygon(links, {from.foot, from.top, to.top, to.foot}, {colours::steel.mid, 0});
  draw_line(painter, whole(from.top), whole(to.top), colours::steel.dark);
  draw_line(painter, whole(to.foot) + Pixel{1, 0}, whole(to.top) + Pixel{1, 0}, {colours::ink, 150});
  draw_line(painter, whole(to.foot), whole(to.top), colours::steel.dark);
}

void paint_screen(Painter& painter, const Setting& setting, int side) {
  const bool fenced = setting.venue == Venue::Street;
  const std::vector<Post> posts =
      screen_posts(setting.layout, side, fenced && side < 0 ? far_fence_height : -glass_rise.y);
  const auto paint_panel = fenced ? paint_chain_link : paint_pane;
  for (const int end : {-1, 1}) {
    Turned this_end = at_end(painter, end);
    for (std::size_t post = 1; post < posts.size(); ++post) paint_panel(this_end, posts[post - 1], posts[post]);
  }
  draw_line(painter, whole(posts.front().foot), whole(posts.front().top), glass_post);
}

}  // namespace

void paint_walls(Painter& painter, const Setting& setting) {
  constexpr int widest_shadow = 5;
  const StadiumLayout& layout = setting.layout;
  const Pixel outside = layout.enclosure + Pixel{wall_width, wall_width};
  const Box gap = has_dugouts(setting.pitch, setting.venue) ? dugouts_area(layout) : Box{};
  for (const int end : {-1, 1}) {
    Turned this_end = at_end(painter, end);
    if (layout.walled && setting.venue != Venue::Street) paint_bay_barriers(this_end, layout);
    for (int y = -outside.y - 1; y <= outside.y; ++y) {
      const bool along_a_side = std::abs(y) >= layout.enclosure.y - widest_shadow;
      for (int x = along_a_side ? 0 : layout.enclosure.x - layout.corner.x - widest_shadow; x <= outside.x; ++x) {
        if (!gap.contains(x, y)) paint_wall_pixel(this_end, {x, y}, layout, setting.venue);
      }
    }
  }
  paint_adverts(painter, setting);
  if (layout.walled) paint_screen(painter, setting, -1);
}

Box walls_area(const StadiumLayout& layout) {
  const Pixel reach{std::max(right_of(layout.bay), layout.enclosure.x), std::max(-layout.bay.top, layout.enclosure.y)};
  return grown(centred({}, reach * 2), wall_width + far_fence_height + 2);
}

void paint_near_screen(Painter& painter, const Setting& setting) { paint_screen(painter, setting, 1); }

Box near_screen_area(const StadiumLayout& layout) {
  const int reach = layout.half.x + wall_width + whole(glass_rise.x) + 2;
  return {-reach, layout.half_goal, 2 * reach, layout.half.y + wall_width - layout.half_goal};
}

}  // namespace toepoke::view
