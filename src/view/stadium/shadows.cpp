// The shadow that the near stand throws over the pitch. From midfield it is all that is seen of a stadium, so each has
// an outline of its own. They are drawn upright, from an origin on the halfway line at the edge of the roof's shadow.

#include "core/trig.hpp"
#include "view/paint/runs.hpp"
#include "view/paint/shapes.hpp"
#include "view/stadium/parts.hpp"

namespace toepoke::view {
namespace {

using assets::Shadow;

constexpr Paint shade{colours::shadow.colour};
constexpr Paint sunlight{colours::white, 0};
constexpr int afar = 1600;           // px; beyond any pitch
constexpr double roof_edge = 0.44;   // of the way from the centre spot to the near touchline
constexpr double hedge_edge = 0.74;  // the same, at a small ground
constexpr int strength_in_sun = 68;  // more, and dark kits sink into it
constexpr int strength_in_rain = 36;
constexpr int strength_on_snow = 20;  // more, and in greyscale the orange ball sinks into it

// Notes where the shade is, so that shapes may overlap and have holes cut in them. It leans them away from the sun.
class Stencil final : public Painter {
 public:
  Stencil(Box area, int edge) : area_{area}, edge_{edge}, shaded_(static_cast<std::size_t>(area.width) * area.height) {}

  void fill(Box box, Paint paint) override {
    for (int y = std::max(box.top + edge_, area_.top); y < std::min(bottom_of(box) + edge_, bottom_of(area_)); ++y) {
      const int lean = whole((edge_ - y) / 2.0);
      const int left = std::max(box.left + lean, area_.left);
      const int right = std::min(right_of(box) + lean, right_of(area_));
      if (left < right) std::fill_n(shaded_.begin() + index_of({left, y}), right - left, paint.alpha);
    }
  }

  void paint_on(Painter& painter, Paint paint) const {
    paint_in_runs(painter, area_, {&paint, 1},
                  [&](Pixel pixel) { return shaded_[index_of(pixel)] > 0 ? 0 : unpainted; });
  }

 private:
  [[nodiscard]] int index_of(Pixel pixel) const { return (pixel.y - area_.top) * area_.width + pixel.x - area_.left; }

  Box area_;
  int edge_;
  std::vector<std::uint8_t> shaded_;
};

void cast_roof(Painter& on, int top) { on.fill({-afar, top, 2 * afar, afar}, shade); }

void cast_beam(Painter& on, Pixel from, Pixel to, int thickness) {
  const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
  for (int step = 0; step <= steps; ++step) {
    on.fill(centred(whole(mix(exact(from), exact(to), ramp(step, 0, steps))), {thickness + 1, thickness}), shade);
  }
}

void cast_flag(Painter& on, Pixel foot, int height) {
  const Vec2 top = exact(foot) - Vec2{0, static_cast<double>(height)};
  on.fill({foot.x - 1, foot.y - height, 3, height + 4}, shade);
  draw_polygon(on, {top, top + Vec2{22, 5}, top + Vec2{0, 11}}, shade);
}

// A low roof with a gable, and the frame of a gasholder behind it.
void cast_gable(Painter& on) {
  constexpr int bay = 34;
  cast_roof(on, 8);
  draw_polygon(on, {{60, 9}, {60, -6}, {150, -46}, {240, -6}, {240, 9}}, shade);
  draw_ellipse(on, centred({150, -16}, {26, 18}), sunlight);
  cast_flag(on, {150, -44}, 26);
  for (const int x : {-620, -480, 380, 520}) cast_flag(on, {x, 8}, 28);
  for (int x = -330; x <= -330 + 5 * bay; x += bay) {
    on.fill({x, -88, 5, 100}, shade);
    on.fill({x - 2, -93, 9, 5}, shade);
  }
  for (const int y : {-82, -54}) on.fill({-330, y, 5 * bay, 3}, shade);
  for (int x = -328; x < -330 + 5 * bay; x += bay) {
    cast_beam(on, {x, -80}, {x + bay, -54}, 1);
    cast_beam(on, {x + bay, -80}, {x, -54}, 1);
  }
  draw_ellipse(on, {-328, -36, 5 * bay, 30}, shade);
  on.fill({-328, -21, 5 * bay, 30}, shade);
}

void cast_pylon(Painter& on, int x) {
  constexpr int storeys = 8;
  constexpr int storey = 26;
  const auto leg = [&](int level, int side) { return Pixel{x + side * (22 - 2 * level), 44 - level * storey}; };
  for (int level = 0; level < storeys; ++level) {
    for (const int side : {-1, 1}) {
      cast_beam(on, leg(level, side), leg(level + 1, side), 3);
      cast_beam(on, leg(level, side), leg(level + 1, -side), 1);
    }
  }
  const Box lamps{x - 37, leg(storeys, 1).y - 34, 74, 34};
  on.fill(lamps, shade);
  for (int y = lamps.top + 4; y < bottom_of(lamps) - 4; y += 10) {
    for (int left = lamps.left + 4; left < right_of(lamps) - 4; left += 14) on.fill({left, y, 10, 6}, sunlight);
  }
}

// The rim of a bowl with no roof, and its floodlights.
void cast_pylons(Painter& on) {
  cast_roof(on, -60);
  draw_ellipse(on, centred({0, -160}, {2000, 380}), sunlight);
  for (const int x : {-700, -300, 130, 560}) cast_pylon(on, x);
}

// A roof with a strip of glass along its edge, hung from a bowed truss.
void cast_girders(Painter& on) {
  constexpr int bay = 48;
  constexpr int span = 14 * bay;
  const auto bow = [](int x) { return Pixel{x, whole(-52 * (1 - squared(static_cast<double>(x) / span))) - 4}; };
  cast_roof(on, -4);
  for (int x = -span; x < span; x += bay) {
    for (const int y : {2, 16}) {
      for (const int left : {x + 2, x + 2 + bay / 2}) on.fill({left, y, bay / 2 - 4, 11}, sunlight);
    }
    cast_beam(on, bow(x - bay / 2), bow(x + bay / 2), 5);
    for (const int foot : {x, x + bay}) cast_beam(on, {foot, -4}, bow(x + bay / 2), 2);
  }
}

// Canvas, drawn up to a row of masts.
void cast_sails(Painter& on) {
  constexpr int bay = 176;
  constexpr int peak = -42;
  for (int x = -afar; x < afar; ++x) {
    const double from_the_dip = std::abs(wrapped(x, bay) * 2.0 / bay - 1);
    on.fill({x, whole(mix(22, peak, squared(from_the_dip))), 1, afar}, shade);
    if (wrapped(x, bay) == 0) cast_flag(on, {x, peak + 4}, 32);
  }
}

void cast_arches(Painter& on) {
  constexpr int bay = 84;
  cast_roof(on, -34);
  for (int x = -afar; x < afar; x += bay) {
    draw_ellipse(on, {x, 0, bay - 24, 40}, sunlight);
    on.fill({x, 20, bay - 24, 44}, sunlight);
    for (const int left : {x - 4, x - 4 + bay / 3, x - 4 + 2 * bay / 3}) {
      draw_ellipse(on, {left + 8, -26, 16, 12}, sunlight);
      on.fill({left + 8, -20, 16, 12}, sunlight);
      on.fill({left, -39, 12, 5}, shade);
    }
  }
}

// A tall end stand as well as the near one, with its roof's beams sticking out.
void cast_corner(Painter& on) {
  constexpr int reach = -290;
  cast_roof(on, 16);
  on.fill({-afar, -afar, afar + reach, 2 * afar}, shade);
  on.fill({reach, -44, 96, 60}, shade);
  on.fill({reach, -14, 150, 30}, shade);
  cast_flag(on, {reach + 80, -44}, 30);
  for (int y = -76; y > -afar; y -= 36) on.fill({reach, y, 26, 4}, shade);
  for (int x = reach + 190; x < afar; x += 56) on.fill({x, 0, 6, 16}, shade);
}

// A roof all the way round, with flags along its rim.
void cast_oval(Painter& on, Pixel half) {
  const Box sky{-half.x * 9 / 10 - 70, 26 - half.y * 3 / 2, half.x * 9 / 5, half.y * 3 / 2};
  const Vec2 radii = Vec2{static_cast<double>(sky.width), static_cast<double>(sky.height)} / 2;
  const Vec2 middle = exact({sky.left, sky.top}) + radii;
  cast_roof(on, -afar / 2);
  draw_ellipse(on, sky, sunlight);
  for (int x = sky.left + 70; x < right_of(sky) - 60; x += 58) {
    cast_flag(on, {x, whole(middle.y + radii.y * std::sqrt(1 - squared((x - middle.x) / radii.x)))}, 28);
  }
}

// The sun comes through the leaves here and there.
void cast_trees(Painter& on) {
  Random random{6};
  cast_roof(on, 70);
  for (int x = -afar / 2; x < afar / 2; x += 90 + random.below(90)) {
    const Box crown = centred({x, 4 + random.below(36)}, {110, 64});
    on.fill({x - 5, crown.top + 30, 10, 100}, shade);
    draw_ellipse(on, crown, shade);
    for (int bough = 0; bough < 22; ++bough) {
      const Vec2 out = direction_at(2 * pi * bough / 22) * random.uniform(0.75, 1.05);
      const int size = 14 + random.below(16);
      draw_ellipse(on, centred({x + whole(out.x * 55), crown.top + 32 + whole(out.y * 32)}, {size, size * 2 / 3}),
                   shade);
    }
    for (int gap = 0; gap < 16; ++gap) {
      const int size = 4 + random.below(6);
      draw_ellipse(on, centred(somewhere_in(crown, random), {size, size / 2 + 1}), sunlight);
    }
  }
}

// Apple trees, trained flat along wires.
void cast_espaliers(Painter& on) {
  constexpr int bay = 130;
  cast_roof(on, 24);
  for (int x = -afar / 2; x < afar / 2; x += bay) {
    on.fill({x - 3, -66, 6, 92}, shade);
    for (int tier = 0; tier < 3; ++tier) {
      const int y = 2 - 26 * tier;
      const int reach = 54 - 12 * tier;
      on.fill({x - reach, y, 2 * reach, 3}, shade);
      for (int apple = -reach; apple <= reach; apple += 18)
        draw_ellipse(on, centred({x + apple, y + 7}, {10, 9}), shade);
    }
  }
}

void cast_icicles(Painter& on) {
  Random random{2};
  cast_roof(on, 0);
  for (int x = -afar; x < afar;) {
    const int width = 14 + random.below(26);
    const double height = width * random.uniform(1.2, 3);
    draw_polygon(on, {exact({x, 1}), Vec2{x + width / 2.0, -height}, exact({x + width, 1})}, shade);
    x += width;
  }
}

// The rim of a crater, and smoke from its peaks.
void cast_crags(Painter& on) {
  Random random{4};
  cast_roof(on, 16);
  for (int x = -afar / 2; x < afar / 2; x += 150 + random.below(110)) {
    const int top = -24 - random.below(40);
    draw_polygon(on, {exact({x - 130, 17}), exact({x - 16, top}), exact({x + 20, top + 6}), exact({x + 130, 17})},
                 shade);
    for (int puff = 1; puff <= 3; ++puff)
      draw_ellipse(on, centred({x + 12 * puff, top - 17 * puff}, {14 + 10 * puff, 8 + 4 * puff}), shade);
  }
}

void cast(Painter& on, Shadow shadow, Pixel half) {
  switch (shadow) {
    case Shadow::Gable: cast_gable(on); break;
    case Shadow::Pylons: cast_pylons(on); break;
    case Shadow::Girders: cast_girders(on); break;
    case Shadow::Sails: cast_sails(on); break;
    case Shadow::Arches: cast_arches(on); break;
    case Shadow::Corner: cast_corner(on); break;
    case Shadow::Oval: cast_oval(on, half); break;
    case Shadow::Trees: cast_trees(on); break;
    case Shadow::Espaliers: cast_espaliers(on); break;
    case Shadow::Icicles: cast_icicles(on); break;
    case Shadow::Crags: cast_crags(on); break;
    case Shadow::None: break;
  }
}

}  // namespace

Paint stands_shade(const Conditions& conditions) {
  if (conditions.snow > 0) return {shade.colour, strength_on_snow};
  return {shade.colour, conditions.rain > 0 ? strength_in_rain : strength_in_sun};
}

void paint_stands_shadow(Painter& painter, const Setting& setting) {
  if (setting.night || setting.venue == Venue::Street) return;
  const StadiumLayout& layout = setting.layout;
  const bool small = setting.venue == Venue::Ground;
  Stencil stencil{centred({}, layout.enclosure * 2), whole(layout.half.y * (small ? hedge_edge : roof_edge))};
  cast(stencil, small ? Shadow::Trees : setting.stadium.shadow, layout.half);
  stencil.paint_on(painter, stands_shade(setting.conditions));
}

}  // namespace toepoke::view
