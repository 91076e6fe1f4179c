#include "view/paint/shapes.hpp"
#include "view/stadium/parts.hpp"
#include "view/stadium/town.hpp"

namespace toepoke::view {
namespace {

constexpr int far_pavement = 36;  // px from the foot of the wall to the shops
constexpr int near_pavement = 40;
constexpr int shop_height = 46;
constexpr int storey_height = 30;
constexpr Ramp paving{rgb(0x7c7890), rgb(0x9490a4), rgb(0xa4a0b0)};
constexpr Colour tarmac = rgb(0x403c58);

int shop_foot(const StadiumLayout& layout) { return -layout.enclosure.y - far_pavement; }

void paint_pavement(Painter& painter, const Setting& setting) {
  const Pixel slab{16, 9};
  const Box area = setting.layout.painted;
  const auto weathered = [&](Colour colour) {
    return mix(mix(colour, topped(colour, setting.conditions), 0.7), tarmac, setting.conditions.rain * 0.35);
  };
  Random random;
  painter.fill(area, weathered(paving.dark));
  for (int y = shop_foot(setting.layout), row = 0; y < bottom_of(area); y += slab.y, ++row) {
    for (int x = area.left - row % 2 * slab.x / 2; x < right_of(area); x += slab.x) {
      painter.fill({x, y, slab.x - 1, slab.y - 1}, weathered(random.chance(0.2) ? paving.light : paving.mid));
    }
  }
}

void paint_road(Painter& painter, const StadiumLayout& layout) {
  const Box area = layout.painted;
  const int kerb = layout.enclosure.y + near_pavement;
  painter.fill({area.left, kerb, area.width, bottom_of(area) - kerb}, tarmac);
  draw_raised_plate(painter, {area.left, kerb, area.width, 4}, paving);
  for (const int y : {kerb + 8, kerb + 11}) painter.fill({area.left, y, area.width, 1}, colours::gold.dark);
}

void paint_shop(Painter& painter, Painter& lights, Box front, const Advert& sign, const Font& font, Random& random) {
  const Box door{right_of(front) - 22, bottom_of(front) - 28, 15, 28};
  paint_window(painter, lights, {front.left + 8, door.top + 2, door.left - front.left - 15, 18}, random);
  draw_raised_plate(painter, door, sign.board);
  paint_window(painter, lights, {door.left + 4, door.top + 5, 7, 9}, random);
  paint_awning(painter, {front.left + 4, front.top + 12, front.width - 8, 6}, sign.board);
  for (Painter* const on : {&painter, &lights}) {
    draw_raised_plate(*on, {front.left + 6, front.top, front.width - 12, 11}, sign.board);
    font.draw(*on, sign.words, {front.left + front.width / 2, front.top + 2},
              {.colour = sign.letters.mid, .align = Align::Centre});
  }
}

void paint_buildings(Painter& painter, Painter& lights, const Setting& setting) {
  const Box area = setting.layout.painted;
  const int foot = shop_foot(setting.layout);
  const std::vector<Advert>& signs = setting.art.shops;
  Random random{4};
  painter.fill({area.left, foot, area.width, 4}, colours::shadow);
  for (int left = area.left, count = 0; left < right_of(area); ++count) {
    const Advert& sign = signs[count % signs.size()];
    const int windows = std::max(setting.art.font.width(sign.words) / 28 + 2, 4);
    const int width = windows * 30 + 8;
    paint_bricks(painter, {left, area.top, width, foot - area.top}, brick_colours.at(count % brick_colours.size()),
                 random);
    for (int y = foot - shop_height - 22; y + storey_height > area.top; y -= storey_height) {
      for (int window = 0; window < windows; ++window) {
        paint_window(painter, lights, {left + 12 + 30 * window, y, 14, 15}, random);
      }
    }
    paint_shop(painter, lights, {left, foot - shop_height, width, shop_height}, sign, setting.art.font, random);
    if (count > 0) paint_lamp(painter, lights, {left, foot + 8}, shop_height + 12, {13, 5});
    left += width + 1;
  }
}

void paint_bin(Painter& painter, Pixel foot, const Ramp& colour, const Conditions& conditions) {
  draw_ellipse(painter, centred(foot + Pixel{2, 0}, {16, 5}), colours::shadow);
  draw_plate(painter, {foot.x - 5, foot.y - 13, 10, 13}, colour.dark);
  for (const int x : {-4, -1, 2}) painter.fill({foot.x + x, foot.y - 10, 1, 8}, colour.mid);
  draw_plate(painter, {foot.x - 6, foot.y - 16, 12, 3}, topped(colour.mid, conditions));
}

// On the pavement behind each goal.
void paint_furniture(Painter& painter, const Setting& setting) {
  const StadiumLayout& layout = setting.layout;
  Random random{2};
  for (const int end : {-1, 1}) {
    const int x = end * (layout.enclosure.x + wall_width + 24);
    paint_tree(painter, {x, -layout.enclosure.y + 4}, 40, setting.conditions, random);
    paint_bin(painter, {x, layout.enclosure.y - 6}, end < 0 ? colours::teal : colours::red, setting.conditions);
  }
}

// In twos and threes along the fences. Those on the near side stand far enough back to hide none of the play.
std::vector<Perch> gather_onlookers(const StadiumLayout& layout) {
  constexpr int knots = 5;
  constexpr int shoulders = 17;
  std::vector<Perch> onlookers;
  Random random{5};
  for (const int y : {-layout.enclosure.y - wall_width + 3, layout.enclosure.y + near_pavement - 3}) {
    for (int knot = 0; knot < knots; ++knot) {
      const int middle = (2 * knot + 1 - knots) * (layout.enclosure.x - 20) / knots + random.below(30) - 15;
      const Side side = (knot % 2 == 0) == (y < 0) ? Side::Home : Side::Away;
      const int count = (y < 0 ? 2 : 1) + random.below(2);
      for (int person = 0; person < count; ++person) {
        onlookers.push_back({{middle + (2 * person + 1 - count) * shoulders / 2, y - random.below(3)}, side});
      }
    }
  }
  return onlookers;
}

}  // namespace

Surroundings paint_street(Painter& painter, const Setting& setting) {
  Surroundings surroundings{.onlookers = gather_onlookers(setting.layout)};
  paint_pavement(painter, setting);
  paint_road(painter, setting.layout);
  paint_buildings(painter, surroundings.lights, setting);
  paint_furniture(painter, setting);
  for (const Perch& onlooker : surroundings.onlookers) {
    draw_ellipse(painter, centred(onlooker.at + Pixel{1, 0}, {15, 6}), colours::shadow);
  }
  return surroundings;
}

}  // namespace toepoke::view
