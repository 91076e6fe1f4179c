#include "view/paint/shapes.hpp"
#include "view/stadium/parts.hpp"
#include "view/stadium/town.hpp"

namespace toepoke::view {
namespace {

constexpr int path_depth = 23;  // px behind the wall, where people stand
constexpr int fence_height = 10;
constexpr int stand_rows = 4;
constexpr Ramp timber{rgb(0x6c4830), rgb(0x986c44), rgb(0xbc9058)};
constexpr Ramp slate{rgb(0x3c3a60), rgb(0x505078), rgb(0x686890)};
constexpr Colour gravel = rgb(0x74708c);

int far_rail(const StadiumLayout& layout) { return -layout.enclosure.y - wall_width; }
int fence_foot(const StadiumLayout& layout) { return far_rail(layout) - path_depth - 6; }

Box stand_of(const StadiumLayout& layout) {
  const int reach = layout.half.x / 3;
  const int depth = stand_rows * row_depth + 4;
  return {-reach, far_rail(layout) - depth, 2 * reach, depth};
}

void paint_path(Painter& painter, const Setting& setting) {
  constexpr int grain = 2;
  const Box area = setting.layout.painted;
  const Colour colour = mix(gravel, topped(gravel, setting.conditions), 0.5);
  for (int y = area.top; y < bottom_of(area); y += grain) {
    int reach = right_of(area);
    while (reach > 0 && depth_in_stand({reach, y}, setting.layout) > path_depth) {
      reach -= std::max(whole(depth_in_stand({reach, y}, setting.layout)) - path_depth, grain);
    }
    painter.fill({-reach, y, 2 * reach, grain}, colour);
  }
}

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

// Beyond the far fence: a row of trees, a terrace of houses, and woods behind those.
void paint_skyline(Painter& painter, Painter& lights, const Setting& setting) {
  const Pixel house{52, 38};
  const Box area = setting.layout.painted;
  const int fence = fence_foot(setting.layout);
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

// Wherever there is room for one, clear of the path.
void paint_trees(Painter& painter, const Setting& setting) {
  constexpr int spacing = 30;
  const Box area = setting.layout.painted;
  Random random{1};
  for (int y = fence_foot(setting.layout) + spacing / 2; y < bottom_of(area) + spacing; y += spacing) {
    for (int x = area.left; x < right_of(area); x += spacing) {
      const Pixel foot = somewhere_in({x, y, spacing / 2, spacing / 2}, random);
      const auto is_clear = [&](Pixel at) { return depth_in_stand(at, setting.layout) > path_depth + 8; };
      if (is_clear(foot) && is_clear(foot - Pixel{0, 18})) paint_tree(painter, foot, 26, setting.conditions, random);
    }
  }
}

void paint_stand(Painter& painter, const Setting& setting) {
  constexpr int roof_height = 24;
  const Box stand = stand_of(setting.layout);
  const Team& hosts = setting.teams.home;
  const Font& font = setting.art.font;
  draw_plate(painter, stand, colours::panel.dark);
  for (int y = stand.top + 4; y < bottom_of(stand); y += row_depth) {
    painter.fill({stand.left, y, stand.width, 2}, colours::concrete.dark);
  }
  for (const int x : {stand.left - 3, right_of(stand)}) {
    draw_plate(painter, {x, stand.top, 3, stand.height}, colours::steel.mid);
  }
  const Box roof{stand.left - 6, stand.top - roof_height, stand.width + 12, roof_height};
  paint_awning(painter, roof, hosts.kit.shirt);
  const Pixel sign{0, bottom_of(roof) - 8};
  draw_raised_plate(painter, centred(sign, {font.width(hosts.name) + 16, 11}), colours::panel);
  font.draw(painter, hosts.name, sign - Pixel{0, 3}, {.colour = colours::gold.mid, .align = Align::Centre});
}

void paint_hut(Painter& painter, Painter& lights, Pixel foot, const Advert& sign, const Font& font) {
  const int width = font.width(sign.words) + 10;
  const Box hut{foot.x - width / 2, foot.y - 29, width, 29};
  const Box hatch{hut.left + 5, hut.top + 17, hut.width - 10, 7};
  draw_raised_plate(painter, hut, colours::steel);
  draw_plate(painter, hatch, colours::panel.dark);
  lights.fill(hatch, colours::gold.light);
  paint_awning(painter, {hut.left - 2, hut.top + 11, hut.width + 4, 4}, sign.board);
  draw_raised_plate(painter, {hut.left, hut.top - 1, hut.width, 11}, sign.board);
  font.draw(painter, sign.words, {foot.x, hut.top + 1}, {.colour = sign.letters.mid, .align = Align::Centre});
}

// Along the far fence, on each side of the stand.
void paint_trimmings(Painter& painter, Painter& lights, const Setting& setting) {
  constexpr int swag = 63;
  const StadiumLayout& layout = setting.layout;
  const int fence = fence_foot(layout);
  for (int x = layout.painted.left; x < right_of(layout.painted); x += swag) {
    paint_bunting(painter, {x, fence - fence_height - 3}, swag, setting.teams[side_followed_at({x, 0}, layout)].kit);
  }
  for (const int end : {-1, 1}) {
    const std::vector<Advert>& signs = setting.art.shops;
    paint_hut(painter, lights, {end * layout.half.x * 2 / 3, fence + 5}, end > 0 ? signs.front() : signs.back(),
              setting.art.font);
    for (const int x : {right_of(stand_of(layout)) + 36, layout.half.x - 20}) {
      paint_lamp(painter, lights, {end * x, fence + 4}, 24, {17, 9});
    }
  }
}

}  // namespace

Surroundings paint_small_ground(Painter& painter, const Setting& setting) {
  const StadiumLayout& layout = setting.layout;
  Surroundings surroundings;
  painter.fill(layout.painted, setting.conditions.grass.front());
  paint_tufts(painter, layout.painted, setting.conditions.grass);
  paint_path(painter, setting);
  paint_skyline(painter, surroundings.lights, setting);
  paint_trees(painter, setting);
  paint_trimmings(painter, surroundings.lights, setting);
  paint_stand(painter, setting);

  const Box seats = grown(stand_of(layout), -3);
  seat_fans(surroundings, layout, [&](Pixel at) {
    return seats.contains(at) ? 0.97 : ramp(depth_in_stand(at, layout), path_depth + 2, path_depth - 10) * 0.95;
  });
  raise_flags(surroundings, layout);
  return surroundings;
}

}  // namespace toepoke::view
