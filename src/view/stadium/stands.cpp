#include "view/stadium/stands.hpp"

#include "core/random.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke {
namespace {

constexpr Colour night = rgb(0x2c2858);
constexpr Colour night_ink = rgb(0x201a3c);
constexpr int seat_size = 8;
constexpr int row_depth = 9;
constexpr int aisle_spacing = 232;
constexpr int aisle_width = 14;
constexpr double empty_seats = 0.04;

template <class T>
const T& any_of(const std::vector<T>& choices, Random& random) {
  return choices[random.below(static_cast<int>(choices.size()))];
}

// `dusk`, from 0 to 1, sinks him into the background, so that the crowd never competes with the players.
void paint_person(Painter& painter, const Stamp& pose, Pixel top_left, const Ramp& coat, double dusk,
                  const Palette& palette, Random& random) {
  const auto dim = [&](Colour colour) { return mix(colour, night, dusk); };
  const Ramp& hair = any_of(palette.hair.all(), random);
  const Ramp& skin = any_of(palette.skin.all(), random);
  const std::initializer_list<Ink> inks{
      {'h', dim(hair.mid)},           {'H', dim(hair.light)},     {'s', dim(skin.mid)},     {'e', colours::ink},
      {'m', dim(colours::red.dark)},  {'c', dim(coat.mid)},       {'d', dim(coat.dark)},    {'w', dim(colours::white)},
      {'g', colours::concrete.light}, {'l', colours::teal.light}, {'n', colours::panel.mid}};
  outlined(painter, night_ink, [&](Painter& on) { draw_stamp(on, pose, top_left, inks); });
}

// How far a pixel is behind the nearest wall or bay.
double depth_in_stand(Pixel pixel, const StadiumLayout& layout) {
  const Box& bay = layout.bay;
  const double behind_bay = std::max({std::abs(pixel.x) - right_of(bay), bay.top + wall_width / 2 - pixel.y,
                                      pixel.y - bottom_of(bay) + wall_width / 2});
  return at_most(layout.from_wall(pixel).beyond, behind_bay) - wall_width;
}

// Aisles climb the two long stands. The middle one parts the two sets of fans.
int from_aisle(int x) { return std::abs(x - whole(static_cast<double>(x) / aisle_spacing) * aisle_spacing); }

void paint_aisles(Painter& painter, const StadiumLayout& layout) {
  constexpr int step = 4;
  const int last = layout.half.x / aisle_spacing;
  for (int aisle = -last; aisle <= last; ++aisle) {
    for (int y = layout.bounds.top; y < bottom_of(layout.bounds); y += step) {
      const int left = aisle * aisle_spacing - aisle_width / 2;
      painter.fill({left, y, aisle_width, step}, colours::concrete.mid);
      painter.fill({left, y, aisle_width, 1}, mix(colours::concrete.mid, colours::concrete.light, 0.7));
    }
  }
}

const Kit& kit_followed_at(int x, const BySide<Team>& teams) { return (x < 0 ? teams.home : teams.away).kit; }

// The colour that goes with the shirt on a scarf or flag.
const Ramp& second_colour(const Kit& kit) { return kit.second.mid == kit.shirt.mid ? kit.trim : kit.second; }

const Ramp& coat_for(const Kit& kit, const Palette& palette, Random& random) {
  const double pick = random.uniform(0, 1);
  if (pick < 0.64) return kit.shirt;
  return pick < 0.82 ? second_colour(kit) : any_of(palette.cloth.all(), random);
}

void paint_fans(Painter& painter, const StadiumLayout& layout, const Art& art, const BySide<Team>& teams) {
  Random random;
  const Box seats = grown(layout.bounds, seat_size);
  for (int y = seats.top, row = 0; y < bottom_of(seats); y += row_depth, ++row) {
    for (int x = seats.left + row % 2 * seat_size / 2; x < right_of(seats); x += seat_size) {
      const double depth = depth_in_stand({x, y}, layout);
      const bool in_aisle = std::abs(x) < layout.half.x && from_aisle(x) < aisle_width / 2 + 3;
      if (depth < 3 || in_aisle || random.chance(empty_seats)) continue;

      const bool near_stand = layout.from_wall({x, y}).outwards.y > 0.8;
      const Stamp& pose = any_of(near_stand ? art.crowd.fans_from_behind : art.crowd.fans, random);
      const Ramp& coat = coat_for(kit_followed_at(x, teams), art.palette, random);
      const int shuffle = random.below(2);
      const int stretch = random.below(2);
      const double dusk = mix(0.04, 0.44, ramp(depth, 10, 60));
      paint_person(painter, pose, Pixel{x + shuffle, y - stretch} - pose.size / 2, coat, dusk, art.palette, random);
    }
  }
}

void paint_flag(Painter& painter, Pixel top, const Ramp& field, const Ramp& band) {
  constexpr int cloth_width = 16;
  constexpr int band_height = 3;
  outlined(painter, colours::ink, [&](Painter& on) {
    on.fill({top, {1, 17}}, colours::steel.dark);
    for (int x = 1; x <= cloth_width; ++x) {
      const double ripple = x * 0.6 + top.x;
      const auto shade = std::cos(ripple) < 0.6 ? &Ramp::mid : &Ramp::dark;
      const Pixel hem = top + Pixel{x, 1 + whole(std::sin(ripple))};
      on.fill({hem, {1, 3 * band_height}}, field.*shade);
      on.fill({hem + Pixel{0, band_height}, {1, band_height}}, band.*shade);
    }
  });
}

// One to each cell of a grid, somewhere in it, so that they neither line up nor pile up.
void paint_flags(Painter& painter, const StadiumLayout& layout, const BySide<Team>& teams) {
  constexpr int cell_width = 76;
  constexpr int cell_height = 46;
  constexpr int flag_size = 18;
  Random random;
  // One row flies just behind the far wall, since that is the part of the crowd that is most often seen.
  const int front_row = -layout.half.y - wall_width - flag_size - 14;
  const int first_row = layout.bounds.top + (front_row - layout.bounds.top) % cell_height;
  for (int y = first_row; y < bottom_of(layout.bounds); y += cell_height) {
    for (int x = layout.bounds.left; x < right_of(layout.bounds); x += cell_width) {
      const int right = random.below(cell_width - flag_size);
      const int down = random.below(flag_size / 2);
      const Pixel top{x + right, y + down};
      if (depth_in_stand(top + Pixel{flag_size, flag_size} / 2, layout) < flag_size * 0.75) continue;
      const Kit& kit = kit_followed_at(top.x, teams);
      const bool reversed = random.chance(0.4);
      paint_flag(painter, top, reversed ? second_colour(kit) : kit.shirt, reversed ? kit.shirt : second_colour(kit));
    }
  }
}

}  // namespace

void paint_stands(Painter& painter, const StadiumLayout& layout, const Art& art, const BySide<Team>& teams) {
  painter.fill(layout.bounds, night);
  paint_aisles(painter, layout);
  paint_fans(painter, layout, art, teams);
  paint_flags(painter, layout, teams);
}

void paint_photographers(Painter& painter, const StadiumLayout& layout, const Art& art) {
  Random random{1};
  for (const int end : {-1, 1}) {
    Turned this_end = at_end(painter, end);
    for (const int ground : {layout.bay.top + 18, bottom_of(layout.bay) - 4}) {
      const Stamp& pose = any_of(art.crowd.photographers, random);
      const Pixel feet{right_of(layout.bay) - pose.size.x / 2 - 6, ground};
      draw_ellipse(this_end, centred(feet, {pose.size.x, 5}), colours::shadow);
      paint_person(this_end, pose, feet - Pixel{pose.size.x / 2 + 2, pose.size.y},
                   ground < 0 ? colours::orange : colours::gold, 0, art.palette, random);
    }
  }
}

}  // namespace toepoke
