#include "view/paint/shapes.hpp"
#include "view/stadium/parts.hpp"
#include "view/stadium/town.hpp"

namespace toepoke::view {
namespace {

constexpr int path_depth = 23;  // px behind the wall, where people stand
constexpr int stand_rows = 4;
constexpr Colour gravel = rgb(0x74708c);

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
  draw_plate(painter, stand, colours::panel.dark);
  for (int y = stand.top + 4; y < bottom_of(stand); y += row_depth) {
    painter.fill({stand.left, y, stand.width, 2}, colours::concrete.dark);
  }
  for (const int x : {stand.left - 3, right_of(stand)}) {
    draw_plate(painter, {x, stand.top, 3, stand.height}, colours::steel.mid);
  }
  const Box roof{stand.left - 6, stand.top - roof_height, stand.width + 12, roof_height};
  paint_awning(painter, roof, hosts.kit.shirt);
  paint_sign(painter, setting.art.font, hosts.name, {0, bottom_of(roof) - 8});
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
  const Shades greens = grass_of(setting);
  painter.fill(layout.painted, greens.front());
  paint_tufts(painter, layout.painted, greens);
  paint_path(painter, setting);
  paint_skyline(painter, surroundings.lights, setting, fence_foot(layout));
  paint_trees(painter, setting);
  paint_trimmings(painter, surroundings.lights, setting);
  paint_stand(painter, setting);

  const Box seats = grown(stand_of(layout), -3);
  seat_fans(surroundings, layout, [&](Pixel at) {
    const double at_the_rail = ramp(depth_in_stand(at, layout), path_depth + 2, path_depth - 10);
    return seats.contains(at) ? std::sqrt(setting.stadium.full) : at_the_rail * setting.stadium.full;
  });
  raise_flags(surroundings, setting);
  return surroundings;
}

}  // namespace toepoke::view
