
#include "core/random.hpp"
#include "view/paint/shapes.hpp"
#include "view/projection.hpp"
#include "view/stadium/final.hpp"
#include "view/stadium/parts.hpp"

namespace toepoke::view {
namespace {

constexpr int pixels_to_a_tuft = 150;

// Keeps paint within the rounded walls.
class Enclosed final : public Painter {
 public:
  Enclosed(Painter& under, const StadiumLayout& layout) : under_{under}, top_{-layout.enclosure.y} {
    for (int y = top_; y < -top_; ++y) {
      int reach = layout.enclosure.x;
      while (reach > 0 && layout.from_wall({reach - 1, y}).beyond > 0) --reach;
      reaches_.push_back(reach);
    }
  }

  void fill(Box box, Paint paint) override {
    for (int y = std::max(box.top, top_); y < std::min(bottom_of(box), -top_); ++y) {
      const int left = std::max(box.left, -reaches_[y - top_]);
      under_.fill({left, y, std::min(right_of(box), reaches_[y - top_]) - left, 1}, paint);
    }
  }

 private:
  Painter& under_;
  int top_;
  std::vector<int> reaches_;  // of each row, from the halfway line
};

// Frays the edges of patches. It is a small tile of blotches in two sizes, since working out each pixel is slow.
class Roughness {
 public:
  Roughness() {
    for (int y = 0; y < size; ++y) {
      for (int x = 0; x < size; ++x)
        tile_.push_back(0.25 + 0.65 * noise({x, y}, {3, 2}) + 0.5 * noise({x, y}, {12, 6}));
    }
  }

  [[nodiscard]] double at(Pixel pixel) const { return tile_[wrapped(pixel.y, size) * size + wrapped(pixel.x, size)]; }

 private:
  static constexpr int size = 96;

  // From 0 to 1, in blotches about the size of `cell`.
  static double noise(Pixel pixel, Pixel cell) {
    const auto knot = [&](int right, int down) {
      const int column = (pixel.x / cell.x + right) % (size / cell.x);
      const int row = (pixel.y / cell.y + down) % (size / cell.y);
      return Random{static_cast<std::uint64_t>(row) * size + column}.uniform(0, 1);
    };
    const double along = ramp(pixel.x % cell.x, 0, cell.x);
    return mix(mix(knot(0, 0), knot(1, 0), along), mix(knot(0, 1), knot(1, 1), along),
               ramp(pixel.y % cell.y, 0, cell.y));
  }

  std::vector<double> tile_;
};

// In metres.
struct Patch {
  Vec2 centre;
  Vec2 spread;
  double depth = 0;  // at 1 its middle is mostly bare
};

void paint_crack(Painter& painter, Pixel from, const Shades& greys, Random& random) {
  const int drift = random.below(3) - 1;
  for (int leg = 3 + random.below(5); leg > 0; --leg) {
    const int across = 2 + random.below(5);
    const Pixel to = from + Pixel{across, drift + random.below(5) - 2};
    draw_line(painter, from, to, greys.front());
    from = to;
  }
}

// Asphalt, laid in slabs and cracked with age.
void paint_court(Painter& painter, const StadiumLayout& layout, const Shades& greys) {
  constexpr int pixels_to_a_crack = 5000;
  const Pixel slab{66, 49};
  const Box court = centred({}, layout.enclosure * 2);
  const Pixel slabs{layout.enclosure.x / slab.x + 1, layout.enclosure.y / slab.y + 1};
  for (int row = -slabs.y; row < slabs.y; ++row) {
    for (int column = -slabs.x; column < slabs.x; ++column) {
      painter.fill({{column * slab.x, row * slab.y}, slab}, greys.at(1 + wrapped(row + column, 2)));
    }
  }
  Random random;
  for (int cracks = court.width * court.height / pixels_to_a_crack; cracks > 0; --cracks) {
    paint_crack(painter, somewhere_in(court, random), greys, random);
  }
}

void paint_wear(Painter& painter, const Patch& patch, const Ramp& worn, const Roughness& roughness) {
  constexpr double slight = 0.33;
  constexpr double thin = 0.58;
  constexpr double bare = 0.78;
  const Pixel middle = whole(projected(patch.centre));
  const Vec2 spread = projected(Vec2{patch.spread.x, -patch.spread.y});
  const Box area = centred(middle, whole(spread * 3));
  for (int y = area.top; y < bottom_of(area); ++y) {
    for (int x = area.left; x < right_of(area); ++x) {
      const double out = squared((x - middle.x) / spread.x) + squared((y - middle.y) / spread.y);
      const double wear = patch.depth * squared(at_least(1 - out / 2.4, 0)) * roughness.at({x, y});
      if (wear > thin) {
        painter.dot({x, y}, wear > bare ? worn.light : worn.mid);
      } else if (wear > slight) {
        painter.dot({x, y}, worn.dark);
      }
    }
  }
}

void paint_puddle(Painter& painter, Pixel middle, const Ramp& water, Random& random) {
  const int width = 16 + random.below(22);
  const Box pool = centred(middle, {width, width / 4 + 2});
  const Box spill = centred(middle + Pixel{random.chance(0.5) ? width / 3 : -width / 3, 3}, {width * 2 / 3, width / 5});
  for (const Box part : {pool, spill}) draw_ellipse(painter, grown(part, 1), water.dark);
  for (const Box part : {pool, spill}) draw_ellipse(painter, part, mix(water.dark, water.mid, 0.6));
  painter.fill({middle.x - width / 4, middle.y - 1, width / 3, 1}, water.mid);
  painter.fill({middle.x - width / 4 + 2, middle.y - 1, 2, 1}, water.light);
  painter.fill({middle.x, middle.y + 1, width / 5, 1}, water.mid);
}

int how_many(double density, const Pitch& pitch) { return whole(density * pitch.length * pitch.width / 1000); }

// Where every match wears it, and then wherever the weather has, which is mostly down the middle.
std::vector<Patch> worn_patches(const Setting& setting) {
  const Pitch& pitch = setting.pitch;
  std::vector<Patch> patches;
  Random random{2};
  for (int count = how_many(setting.conditions.patches, pitch); count > 0; --count) {
    const double x = random.uniform(-0.48, 0.48) * pitch.length;
    const double y = random.bell(0.2) * pitch.width;
    const double size = random.uniform(1.2, 3.2);
    patches.push_back({{x, y}, {size, size * 0.9}, random.uniform(0.6, 1.1)});
  }
  if (setting.venue == Venue::Street) return patches;
  const double wear = setting.stadium.wear;
  const double softness = (1 + setting.conditions.patches / 20) * mix(0.6, 1.35, wear);
  // The play goes up and down the middle, so that is where a tired pitch thins first.
  for (int count = how_many(7 * squared(wear), pitch); count > 0; --count) {
    const double x = random.uniform(-0.45, 0.45);
    const double y = random.bell(mix(0.2, 0.06, 2 * std::abs(x)));
    const double size = random.uniform(1.5, 3.5);
    patches.push_back({{x * pitch.length, y * pitch.width}, {size * 1.4, size}, random.uniform(0.4, 0.7)});
  }
  constexpr int strides = 14;  // along the half of each touchline that an assistant runs
  for (int stride = 1; !pitch.walls && stride <= strides; ++stride) {
    const Vec2 place{0.42 * pitch.length * stride / strides, pitch.width / 2 + 2.6};
    for (const double end : {-1.0, 1.0}) patches.push_back({place * end, {3, 0.6}, wear});
  }
  patches.push_back({{}, Vec2{1.8, 2} * softness, 0.62 * softness});
  for (const double end : {-1.0, 1.0}) {
    patches.push_back({pitch.penalty_spot(end), Vec2{1.3, 1.5} * softness, 0.65 * softness});
    patches.push_back(
        {pitch.goal(end) - Vec2{1.5 * end, 0}, Vec2{1.9, pitch.goal_width * 0.44} * softness, 0.9 * softness});
  }
  return patches;
}

// Each is a torn scrap of turf beside its hole.
void paint_divots(Painter& painter, const Setting& setting, const Shades& greens) {
  constexpr double most = 40;  // for each 1,000 square metres
  Random random{8};
  for (int count = how_many(most * setting.stadium.wear, setting.pitch); count > 0; --count) {
    const Pixel at = somewhere_in(centred({}, setting.layout.half * 2), random);
    const int length = 2 + random.below(4);
    painter.fill({at, {length, 1}}, {setting.conditions.skid_marks, 130});
    painter.fill({at + Pixel{1, 1}, {length, 1}}, mix(greens[2], setting.conditions.worn.light, 0.7));
  }
}

}  // namespace

void paint_tufts(Painter& painter, Box area, const Shades& shades) {
  using Tuft = std::array<Vec2, 3>;
  constexpr std::array tufts{Tuft{{{0, 0}, {1, 1}, {2, 0}}}, Tuft{{{0, 0}, {1, 0}, {2, 0}}},
                             Tuft{{{0, 0}, {0, 1}, {2, 1}}}};
  constexpr int strength = 140;
  Random random;
  for (int count = area.width * area.height / pixels_to_a_tuft; count > 0; --count) {
    const Pixel at = somewhere_in(area, random);
    const Paint paint{random.chance(1.0 / 3) ? shades.back() : shades.front(), strength};
    for (const Vec2 blade : tufts.at(random.below(tufts.size()))) painter.dot(at + whole(blade), paint);
  }
}

void paint_turf(Painter& painter, const Setting& setting) {
  const StadiumLayout& layout = setting.layout;
  const Conditions& conditions = setting.conditions;
  const bool street = setting.venue == Venue::Street;
  const Shades shades = street ? conditions.court : grass_of(setting);
  Enclosed turf{painter, layout};
  if (street) {
    paint_court(turf, layout, shades);
  } else {
    turf.fill(centred({}, layout.enclosure * 2), shades.front());  // the grass beyond the lines is left longer
    paint_mowing(turf, setting);
    paint_divots(turf, setting, shades);
  }
  paint_tufts(turf, centred({}, layout.enclosure * 2), shades);

  const Roughness roughness;
  // Asphalt has no grass to lose, and only gets dirty or icy.
  const Colour grime = conditions.water.dark;
  const Ramp worn = street
                        ? Ramp{shades[0], mix(shades[0], grime, 0.5), grime}
                        : Ramp{mix(conditions.worn.dark, shades[2], 0.3), conditions.worn.mid, conditions.worn.light};
  for (const Patch& patch : worn_patches(setting)) paint_wear(turf, patch, worn, roughness);
  Random random{3};
  for (int count = how_many(conditions.puddles, setting.pitch); count > 0; --count) {
    paint_puddle(turf, somewhere_in(centred({}, layout.half * 2), random), conditions.water, random);
  }
  paint_surround(turf, setting);
  if (setting.is_final) paint_final_on_the_turf(turf, setting);

  for (const int end : {-1, 1}) {
    Turned this_end = at_end(painter, end);
    if (layout.walled) this_end.fill(street ? layout.goal_floor : layout.bay, shades.front());
  }
  paint_markings(painter, setting);
  paint_stands_shadow(turf, setting);
}

}  // namespace toepoke::view
