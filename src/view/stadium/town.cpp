#include "view/stadium/town.hpp"

#include "view/paint/shapes.hpp"
#include "view/stadium/lighting.hpp"

namespace toepoke::view {
namespace {

constexpr Ramp leaves{rgb(0x1c5438), rgb(0x2c7840), rgb(0x54a048)};
constexpr Colour bark = rgb(0x54382a);
constexpr Ramp glass{rgb(0x303a6c), rgb(0x4c68a0), rgb(0x88b0d8)};
constexpr Ramp lamplight{rgb(0xe0a048), rgb(0xffd878), rgb(0xfff4c0)};

}  // namespace

void paint_tree(Painter& painter, Pixel foot, int girth, const Conditions& conditions, Random& random) {
  constexpr int clumps = 7;
  const Pixel crown = foot - Pixel{0, girth / 2 + 4};
  draw_ellipse(painter, centred(foot + Pixel{3, 0}, {girth, girth / 3}), colours::shadow);
  draw_plate(painter, {foot.x - 1, crown.y, 3, foot.y - crown.y}, bark);

  std::vector<Box> boughs;
  for (int clump = 0; clump < clumps; ++clump) {
    const double angle = clump * 0.9 + random.uniform(0, 0.5);
    const Pixel out = whole(Vec2{std::sin(angle), -0.8 * std::cos(angle)} * (girth * 0.27));
    boughs.push_back(centred(crown + out, {girth / 2, girth / 2 - 1}));
  }
  boughs.push_back(centred(crown, {girth * 3 / 5, girth / 2}));
  for (const Box bough : boughs) draw_ellipse(painter, grown(bough, 1), colours::ink);
  for (const Box bough : boughs) {
    draw_ellipse(painter, bough, leaves.dark);
    draw_ellipse(painter, {bough.left, bough.top, bough.width - 1, bough.height - 3}, leaves.mid);
    draw_ellipse(painter, {bough.left + 2, bough.top + 1, bough.width / 2, bough.height / 3},
                 topped(leaves.light, conditions));
  }
}

void paint_bricks(Painter& painter, Box wall, const Ramp& brick, Random& random) {
  const Pixel size{8, 4};
  draw_plate(painter, wall, mix(brick.dark, brick.mid, 0.55));
  for (int y = wall.top, course = 0; y < bottom_of(wall); y += size.y, ++course) {
    for (int x = wall.left - course % 2 * size.x / 2; x < right_of(wall); x += size.x) {
      Box face;
      if (!wall.intersects({x, y, size.x - 1, size.y - 1}, face)) continue;
      painter.fill(face, random.chance(0.14) ? brick.light : brick.mid);
    }
  }
}

void paint_window(Painter& painter, Painter& lights, Box pane, Random& random) {
  const auto glaze = [&](Painter& on, const Ramp& colour) {
    on.fill(pane, colour.mid);
    on.fill({pane.left, pane.top, pane.width, 2}, colour.dark);
    const int glint = std::min(pane.width, pane.height) / 2;
    draw_line(on, {pane.left + 1, pane.top + 1 + glint}, {pane.left + glint, pane.top + 2}, colour.light);
    on.fill({pane.left + pane.width / 2, pane.top, 1, pane.height}, colour.dark);
  };
  draw_plate(painter, grown(pane, 1), colours::steel.mid);
  glaze(painter, glass);
  if (random.chance(0.7)) glaze(lights, lamplight);
}

void paint_bunting(Painter& painter, Pixel from, int span, const Kit& kit) {
  constexpr int spacing = 7;
  constexpr double sag = 5;
  for (int x = 0; x < span; ++x) {
    const Pixel string = from + Pixel{x, whole(sag * (1 - squared(2.0 * x / span - 1)))};
    painter.dot(string, colours::ink);
    if (x % spacing != spacing / 2) continue;
    const Colour cloth = (x / spacing % 2 == 0 ? kit.shirt : second_colour(kit)).mid;
    for (int row = 0; row < 3; ++row) painter.fill({string.x - 2 + row, string.y + 1 + row, 5 - 2 * row, 2}, cloth);
  }
}

void paint_lamp(Painter& painter, Painter& lights, Pixel foot, int height, Pixel lamp_size) {
  const Pixel top = foot - Pixel{0, height};
  const Box lamp = centred(top, lamp_size);
  draw_plate(painter, {top.x - 1, top.y, 2, height}, colours::concrete.light);
  draw_plate(painter, lamp, colours::concrete.mid);
  paint_glare(lights, top, 14 + lamp_size.x, lamplight.light);
  for (int y = lamp.top + 1; y + 3 < bottom_of(lamp); y += 4) {
    for (int x = lamp.left + 1; x + 3 < right_of(lamp); x += 4) {
      painter.fill({x, y, 3, 3}, colours::steel.mid);
      lights.fill({x, y, 3, 3}, colours::white);
    }
  }
}

void paint_awning(Painter& painter, Box canopy, const Ramp& stripe) {
  constexpr int width = 6;
  painter.fill({canopy.left, bottom_of(canopy), canopy.width, 5}, colours::shadow);
  outlined(painter, colours::ink, [&](Painter& on) {
    for (int x = 0; x < canopy.width; x += width) {
      const Ramp& cloth = x / width % 2 == 0 ? stripe : Ramp{colours::steel.dark, colours::steel.light, colours::white};
      const Box strip{canopy.left + x, canopy.top, std::min(width, canopy.width - x), canopy.height};
      on.fill(strip, cloth.mid);
      on.fill({strip.left, bottom_of(strip) - 2, strip.width, 2}, cloth.dark);
      on.fill({strip.left + 1, bottom_of(strip), strip.width - 2, 1}, cloth.dark);
    }
  });
}

}  // namespace toepoke::view
