#include "view/stadium/final.hpp"

#include "core/trig.hpp"
#include "view/cup.hpp"
#include "view/paint/shapes.hpp"
#include "view/projection.hpp"
#include "view/stadium/dugouts.hpp"
#include "view/stadium/lighting.hpp"
#include "view/stadium/parts.hpp"
#include "view/stadium/town.hpp"

namespace toepoke::view {
namespace {

constexpr Ramp velvet{rgb(0x581838), rgb(0x8c2448), rgb(0xbc4c64)};

void paint_star(Painter& painter, Vec2 middle, double radius, Colour colour) {
  constexpr int points = 5;
  const auto corner = [&](double turn, double reach) {
    const Vec2 out = direction_at(pi / 2 + 2 * pi * turn / points) * reach;
    return middle + Vec2{out.x, -0.8 * out.y};
  };
  for (int point = 0; point < points; ++point) {
    draw_polygon(
        painter,
        {middle, corner(point - 0.5, radius * 0.45), corner(point, radius), corner(point + 0.5, radius * 0.45)},
        colour);
  }
}

// In shades that are near the grass's own, since the ball starts on top of it.
void paint_emblem(Painter& painter, const Setting& setting) {
  constexpr int stars = 8;
  const Colour floor = setting.venue == Venue::Street ? setting.conditions.court[1] : grass_of(setting)[1];
  const auto gilded = [&](double share) { return mix(floor, colours::gold.mid, share); };
  const Vec2 radii = projected(Vec2{1, -1} * setting.pitch.circle_radius);
  const Stamp cup = load_cup();
  const int zoom = std::max(whole(1.2 * radii.y / cup.size.y), 1);
  Turned large = enlarged(painter, -cup.size * zoom / 2, zoom);
  draw_stamp(large, cup, {0, 0},
             {{'w', gilded(0.5)}, {'l', gilded(0.42)}, {'m', gilded(0.32)}, {'d', gilded(0.2)}, {'k', gilded(0.2)}});
  for (int star = 0; star < stars; ++star) {
    const Vec2 out = direction_at(2 * pi * (star + 0.5) / stars) * 0.82;
    paint_star(painter, {out.x * radii.x, out.y * radii.y}, radii.y / 7, gilded(0.4));
  }
}

void paint_carpet(Painter& painter, const StadiumLayout& layout) {
  const Box carpet{-tunnel_width / 2, -layout.enclosure.y, tunnel_width, layout.enclosure.y - layout.half.y - 3};
  painter.fill(carpet, colours::gold.dark);
  painter.fill({carpet.left + 2, carpet.top, carpet.width - 4, carpet.height - 1}, colours::red.dark);
}

// Thrown from the stands, so it thins out away from them. No scrap is large enough to be taken for the ball.
void paint_ticker_tape(Painter& painter, const Setting& setting) {
  constexpr int pixels_to_a_scrap = 70;
  constexpr int strength = 190;
  const Pixel reach = setting.layout.enclosure;
  const Box all = centred({}, reach * 2);
  Random random{7};
  for (int count = all.width * all.height / pixels_to_a_scrap; count > 0; --count) {
    const Pixel at = somewhere_in(all, random);
    const double from_the_stand = std::min(reach.x - std::abs(at.x), reach.y - std::abs(at.y));
    if (!random.chance(0.015 + squared(ramp(from_the_stand, reach.y / 2.5, 0)))) continue;
    const Kit& kit = setting.teams[side_followed_at(at, setting.layout)].kit;
    const Colour colour = random.chance(0.5) ? colours::gold.mid : kit.shirt.light;
    painter.fill({at, random.chance(0.7) ? Pixel{2, 1} : Pixel{1, 2}}, {colour, strength});
  }
}

// The top of the plinth. It is over the tunnel if there is one, where no player walks.
Pixel cups_place(const Setting& setting) {
  constexpr int between_onlookers = 49;
  const int rail = far_rail(setting.layout);
  if (setting.venue == Venue::Street) return {between_onlookers, rail - 6};
  return {0, has_dugouts(setting.pitch, setting.venue) ? dugouts_area(setting.layout).top - 4 : rail - 12};
}

// Along the top of the cage, or of the first balcony.
void hang_bunting(Painter& painter, const Setting& setting) {
  constexpr int swag = block_width / 4;
  const StadiumLayout& layout = setting.layout;
  const int string = far_rail(layout) - (setting.venue == Venue::Street ? 30 : 50);
  for (int x = (layout.painted.left / swag - 1) * swag; x < right_of(layout.painted); x += swag) {
    const bool over_a_banner = std::abs(wrapped(x + swag / 2, block_width) - block_width / 2) < swag;
    if (over_a_banner && setting.venue != Venue::Street) continue;
    paint_bunting(painter, {x, string}, swag, setting.teams[side_followed_at({x, 0}, layout)].kit);
  }
}

void paint_curtain(Painter& painter, Box curtain) {
  draw_plate(painter, curtain, velvet.dark);
  for (int x = curtain.left + 1; x < right_of(curtain) - 1; x += 4) {
    painter.fill({x, curtain.top, 2, curtain.height}, velvet.mid);
  }
  for (const int x : {curtain.left - 2, right_of(curtain) - 1}) {
    draw_raised_plate(painter, {x, curtain.top, 3, curtain.height}, colours::gold);
  }
}

}  // namespace

void paint_final_on_the_turf(Painter& painter, const Setting& setting) {
  paint_emblem(painter, setting);
  if (has_dugouts(setting.pitch, setting.venue)) paint_carpet(painter, setting.layout);
  paint_ticker_tape(painter, setting);
}

Box paint_final_in_the_stand(Painter& painter, const Setting& setting) {
  const StadiumLayout& layout = setting.layout;
  hang_bunting(painter, setting);
  const Stamp cup = load_cup();
  const Pixel foot = cups_place(setting);
  const int ground = far_rail(layout) + 2;
  const int top = foot.y - cup.size.y - 4;
  const Box niche{foot.x - 23, top, 47, ground - top};
  if (setting.venue != Venue::Street) paint_curtain(painter, niche);
  paint_glare(painter, foot - Pixel{0, cup.size.y / 2}, 17, colours::gold.light);
  draw_raised_plate(painter, {foot.x - 9, foot.y, 19, ground - foot.y}, colours::steel);
  draw_cup(painter, cup, foot - Pixel{cup.size.x / 2, cup.size.y});
  return niche;
}

}  // namespace toepoke::view
