#include "view/stadium/town.hpp"

#include "view/paint/shapes.hpp"
#include "view/stadium/lighting.hpp"

namespace toepoke::view {
namespace {

constexpr Ramp leaves{rgb(0x1c5438), rgb(0x2c7840), rgb(0x54a048)};
constexpr Colour bark = rgb(0x54382a);
constexpr Ramp glass{rgb(0x303a6c), rgb(0x4c68a0), rgb(0x88b0d8)};
constexpr Ramp lamplight{rgb(0xe0a048), rgb(0xffd878), rgb(0xfff4c0)};
constexpr Ramp timber{rgb(0x6c4830), rgb(0x986c44), rgb(0xbc9058)};
constexpr Ramp slate{rgb(0x3c3a60), rgb(0x505078), rgb(0x686890)};

void paint_house(Painter& painter, Painter& lights, Box wall, const Conditions& conditions, Random& random) {
  constexpr int roof_height = 16;
  const Ramp& brick = brick_colours.at(random.below(brick_colours.size()));
  const Box roof{wall.left, wall.top - roof_height, wall.width, roof_height};
  draw_plate(painter, roof, topped(slate.mid, conditions));
  for (int y = roof.top + 3; y < bottom_of(roof); y += 4)
    painter.fill({roof.left, y, roof.width, 1}, {slate.dark, 110});
  draw_raised_plate(painter, {roof.left + 6, roof.top - 5, 7, 10}, brick);
  paint_bricks(painter, wall, brick, random);
  Postponed never_lit;  // downstairs, where a light would shine through the stand and the huts
  for (const int x : {9, wall.width - 18}) {
    paint_window(painter, lights, {wall.left + x, wall.top + 5, 9, 9}, random);
    paint_window(painter, never_lit, {wall.left + x, wall.top + 22, 9, 9}, random);
  }
}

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

void paint_skyline(Painter& painter, Painter& lights, const Setting& setting, int fence) {
  const Pixel house{52, 38};
  const Box area = setting.layout.painted;
  const int houses = fence - 14;
  Random random;
  const auto plant_row = [&](int y, int gap) {
    for (int x = area.left + random.below(gap); x < right_of(area); x += gap / 2 + random.below(gap)) {
      const int girth = 24 + random.below(12);
      paint_tree(painter, {x, y - random.below(4)}, girth, setting.conditions, random);
    }
  };
  for (int y = area.top + 20; y < houses - house.y; y += 22) plant_row(y, 34);
  for (int x = area.left; x < right_of(area); x += house.x + 1) {
    if (random.chance(0.8)) paint_house(painter, lights, {{x, houses - house.y}, house}, setting.conditions, random);
  }
  painter.fill({area.left, fence - fence_height, area.width, fence_height + 1}, colours::ink);
  for (int x = area.left; x < right_of(area); x += 4) {
    painter.fill({x, fence - fence_height + 1, 3, fence_height - 1}, random.chance(0.25) ? timber.dark : timber.mid);
    painter.fill({x, fence - fence_height, 3, 1}, topped(timber.light, setting.conditions));
  }
}

Box paint_sign(Painter& painter, const Font& font, std::string_view words, Pixel middle) {
  const Box board = centred(middle, {font.width(words) + 16, 11});
  draw_raised_plate(painter, board, colours::panel);
  font.draw(painter, words, middle - Pixel{0, 3}, {.colour = colours::gold.mid, .align = Align::Centre});
  return board;
}

}  // namespace toepoke::view
