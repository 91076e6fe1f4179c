#include "view/stadium/walls.hpp"

#include "core/trig.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke {
namespace {

constexpr int advert_padding = 12;
constexpr int pads_in_a_corner = 6;
constexpr int pane_width = 48;
constexpr Vec2 glass_rise{7, -17};  // from the rail to the top of the glass; the x is for an end wall
constexpr Colour glass = rgb(0xbce8ff);
constexpr Paint glass_post{colours::steel.light, 160};

// How far beyond the foot of the wall the rail starts.
double rail_offset(Vec2 outwards) { return board_height * smooth_ramp(outwards.y, 1, 0.35); }

bool in_goal_mouth(Pixel pixel, const StadiumLayout& layout) {
  return pixel.y >= -layout.half_goal && pixel.y < layout.half_goal;
}

// Which of a corner's pads a pixel belongs to, with the fraction saying how far across it.
double pad_at(Pixel pixel, double beyond, const StadiumLayout& layout) {
  const Vec2 in_corner = Vec2{pixel.x + 0.5, std::abs(pixel.y + 0.5)} - exact(layout.half - layout.corner);
  const Vec2 radii = exact(layout.corner) + Vec2{beyond, beyond};
  return angle_of({in_corner.x / radii.x, in_corner.y / radii.y}) / (pi / 2) * pads_in_a_corner;
}

Colour pad_colour(double pad, double below_rail, double above_foot) {
  constexpr Ramp pale{colours::steel.dark, colours::steel.light, colours::white};
  const Ramp& cover = static_cast<int>(pad) % 2 == 0 ? colours::red : pale;
  if (above_foot < 1 || below_rail < 1) return colours::ink;
  if (below_rail < 2) return cover.light;
  return above_foot < 4 ? cover.dark : cover.mid;
}

// A pixel of the wall or of its shadow. The straight boards are left plain, for adverts to go on.
void paint_wall_pixel(Painter& painter, Pixel pixel, const StadiumLayout& layout) {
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
    paint = pad_colour(pad_at(pixel, beyond, layout), std::abs(past_rail) - 1, above_foot);
  } else if (beyond > 1 && past_rail < -2) {
    paint = colours::panel.mid;
  }
  painter.dot(pixel, paint);
}

// Fills lengths of wall with whole adverts, taking them in turn and passing over any that are too long for a wall.
class BillPoster {
 public:
  explicit BillPoster(const Art& art) : art_{art} {}

  // The boards run right from the painter's origin and hang down from it.
  void cover(Turned wall, int span) {
    for (std::size_t tried = 0; tried < art_.adverts.size() && width_of(0) > span + advert_padding / 2; ++tried)
      ++next_;
    int count = 1;
    int needed = width_of(0);
    for (; needed + width_of(count) <= span; ++count) needed += width_of(count);
    wall.fill({0, 0, span, board_height}, colours::ink);
    for (int left = 0; count > 0; --count, ++next_) {
      const int width = width_of(0) + (span - left - needed) / count;
      paint_advert(wall, upcoming(0), {left, 1, width - 1, board_height - 2});
      needed -= width_of(0);
      left += width;
    }
  }

 private:
  [[nodiscard]] const Advert& upcoming(int skip) const { return art_.adverts[(next_ + skip) % art_.adverts.size()]; }
  [[nodiscard]] int width_of(int skip) const { return art_.font.width(upcoming(skip).words) + advert_padding; }

  void paint_advert(Painter& wall, const Advert& advert, Box board) const {
    if (board.width <= 0) return;
    draw_raised_plate(wall, board, advert.board);
    if (art_.font.width(advert.words) > board.width) return;
    art_.font.draw(wall, advert.words, {board.left + board.width / 2, board.top + 2},
                   {.colour = advert.letters.mid, .align = Align::Centre});
  }

  const Art& art_;
  int next_ = 0;
};

void paint_adverts(Painter& painter, const StadiumLayout& layout, const Art& art) {
  BillPoster poster{art};
  const Pixel straight = layout.half - layout.corner;
  poster.cover({painter, {-straight.x, -layout.half.y - board_height}, {1, 0}, {0, 1}}, 2 * straight.x);
  poster.cover({painter, {-straight.x, layout.half.y + rail_width}, {1, 0}, {0, 1}}, 2 * straight.x);
  for (const int end : {-1, 1}) {
    // The feet of the letters are towards the pitch.
    const auto cover_end = [&](int foot, int top, int bottom) {
      poster.cover({painter, {(foot + board_height) * end, end > 0 ? top : bottom}, {0, end}, {-end, 0}}, bottom - top);
    };
    cover_end(layout.half.x, -straight.y, -layout.half_goal - layout.bar);  // the far post hides the rest
    cover_end(right_of(layout.bay), layout.bay.top, bottom_of(layout.bay));
    cover_end(layout.half.x, layout.half_goal, straight.y);
  }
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

struct GlassPost {
  Vec2 foot;
  Vec2 top;
};

// Along one quarter of the wall, from the halfway line to the goal's bay. `side` is -1 for the far side and 1 for the
// near.
std::vector<GlassPost> glass_posts(const StadiumLayout& layout, int side) {
  std::vector<GlassPost> posts;
  const auto add = [&](Vec2 edge, Vec2 normal) {
    const Vec2 outwards{normal.x, normal.y * side};
    const Vec2 foot = Vec2{edge.x, edge.y * side} + outwards * (rail_offset(outwards) + 1);
    posts.push_back({foot, foot + Vec2{glass_rise.x * outwards.x, glass_rise.y}});
  };
  const Vec2 straight = exact(layout.half - layout.corner);
  const Vec2 radii = exact(layout.corner);
  const int panes = whole(straight.x / pane_width);
  for (int pane = 0; pane < panes; ++pane) add({straight.x * pane / panes, straight.y + radii.y}, {0, 1});
  for (int pad = pads_in_a_corner; pad >= 0; --pad) {
    const Vec2 round = direction_at(pi / 2 * pad / pads_in_a_corner);
    add(straight + Vec2{round.x * radii.x, round.y * radii.y}, unit(Vec2{round.x / radii.x, round.y / radii.y}));
  }
  const double bay = at_most(side < 0 ? -layout.bay.top : bottom_of(layout.bay) - glass_rise.y, straight.y);
  for (const double share : {0.5, 1.0}) add({straight.x + radii.x, mix(straight.y, bay, share)}, {1, 0});
  return posts;
}

void paint_pane(Painter& painter, const GlassPost& from, const GlassPost& to) {
  draw_polygon(painter, {from.foot, from.top, to.top, to.foot}, {glass, 26});
  if (std::abs(to.foot.x - from.foot.x) > pane_width * 0.75) {
    const Pixel glint = whole(mix(from.foot, to.foot, 0.3)) - Pixel{0, 4};
    draw_line(painter, glint, glint + Pixel{9, -9}, {colours::white, 90});
    draw_line(painter, glint + Pixel{4, 0}, glint + Pixel{10, -6}, {colours::white, 60});
  }
  draw_line(painter, whole(from.top), whole(to.top), {glass, 120});
  draw_line(painter, whole(to.foot), whole(to.top), glass_post);
}

void paint_glass(Painter& painter, const StadiumLayout& layout, int side) {
  const std::vector<GlassPost> posts = glass_posts(layout, side);
  for (const int end : {-1, 1}) {
    Turned this_end = at_end(painter, end);
    for (std::size_t post = 1; post < posts.size(); ++post) paint_pane(this_end, posts[post - 1], posts[post]);
  }
  draw_line(painter, whole(posts.front().foot), whole(posts.front().top), glass_post);
}

}  // namespace

void paint_walls(Painter& painter, const StadiumLayout& layout, const Art& art) {
  for (const int end : {-1, 1}) {
    Turned this_end = at_end(painter, end);
    paint_bay_barriers(this_end, layout);
    for (int y = -layout.half.y - wall_width - 1; y <= layout.half.y + wall_width; ++y) {
      for (int x = 0; x <= layout.half.x + wall_width; ++x) paint_wall_pixel(this_end, {x, y}, layout);
    }
  }
  paint_adverts(painter, layout, art);
  paint_glass(painter, layout, -1);
}

void paint_near_glass(Painter& painter, const StadiumLayout& layout) { paint_glass(painter, layout, 1); }

Box near_glass_area(const StadiumLayout& layout) {
  const int reach = layout.half.x + wall_width + whole(glass_rise.x) + 1;
  return {-reach, layout.half_goal, 2 * reach, layout.half.y + wall_width - layout.half_goal};
}

}  // namespace toepoke
