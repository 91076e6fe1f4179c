#include "widgets/formation_board.hpp"

#include "view/paint/shapes.hpp"
#include "widgets/tactics_board.hpp"

namespace toepoke::widgets {

using namespace menu;

namespace {

// Of the plan's rectangle, as shares of the board.
constexpr Vec2 plan_centre{0.5, 0.42};
constexpr Vec2 plan_reach{0.41, 0.3};
constexpr double keepers_depth = 0.88;

void draw_halo(Painter& painter, Pixel centre, int size, const Ramp& colour) {
  view::draw_ellipse(painter, view::centred(centre, {size + 2, size + 2}), colours::ink);
  view::draw_ellipse(painter, view::centred(centre, {size, size}), colour.light);
}

void draw_orders(Pen& pen, const Orders& orders, Pixel centre) {
  if (orders.job == SpotJob::Overlap) pen.icon(Icon::Up, centre - Pixel{0, 13}, colours::teal);
  if (orders.job == SpotJob::StayBack) pen.icon(Icon::Down, centre - Pixel{0, 13}, colours::red);
  if (orders.job == SpotJob::Target) pen.icon(Icon::Star, centre - Pixel{0, 14}, colours::gold);
  std::string initials;
  for (std::size_t kind = 0; kind < dead_ball_names.size(); ++kind) {
    if (orders.taken.at(kind)) initials += dead_ball_names.at(kind).front();
  }
  pen.write(initials, centre + Pixel{0, 17}, 30, central({.colour = colours::gold.light, .outline = true}));
}

const Kit& kit_for(const Team& team, std::size_t slot) {
  return team.formation[slot].role == Role::Keeper ? team.keeper_kit : team.kit;
}

}  // namespace

Pixel PlanBoard::pixel_of(const Spot& spot) const {
  const Vec2 share = spot.role == Role::Keeper
                         ? Vec2{plan_centre.x, keepers_depth}
                         : plan_centre - Vec2{spot.place.y * plan_reach.x, spot.place.x * plan_reach.y};
  return {area.left + view::whole(share.x * area.width), area.top + view::whole(share.y * area.height)};
}

Vec2 PlanBoard::place_at(Pixel pixel) const {
  const Vec2 within = view::exact(pixel - Pixel{area.left, area.top});
  return {(plan_centre.y - within.y / area.height) / plan_reach.y,
          (plan_centre.x - within.x / area.width) / plan_reach.x};
}

void PlanBoard::draw(Pen& pen, const Team& team, std::optional<int> chosen, bool held) const {
  const Pixel corner = pixel_of({.place = {1, 1}});
  view::draw_plate(pen.painter(), area, colours::deep_grass);
  view::draw_border(pen.painter(), {corner, pixel_of({.place = {-1, -1}}) - corner + Pixel{1, 1}}, 1,
                    {colours::chalk, 70});
  if (chosen) draw_halo(pen.painter(), pixel_of(team.formation[*chosen]) + Pixel{0, 4}, 31, held ? green : lit);
  for (std::size_t slot = 0; slot < team.formation.size(); ++slot) {
    const Spot& spot = team.formation[slot];
    const Pixel centre = pixel_of(spot);
    pen.shirt(kit_for(team, slot), centre);
    pen.write(letters_of(spot.role), centre + Pixel{0, 8}, 20, central({.outline = true}));
    draw_orders(pen, spot.orders, centre);
  }
}

Pixel StandingBoard::pixel_of(Vec2 point) const {
  const Box field = view::grown(area, -board_margin);
  const Pitch& pitch = setup.mode.pitch;
  return {field.left + view::whole((0.5 - point.y / pitch.width) * field.width),
          field.top + view::whole((0.5 - point.x / pitch.length) * field.height)};
}

Vec2 StandingBoard::point_at(Pixel pixel) const {
  const Box field = view::grown(area, -board_margin);
  const Pitch& pitch = setup.mode.pitch;
  const Vec2 within = view::exact(pixel - Pixel{field.left, field.top});
  return {(0.5 - within.y / field.height) * pitch.length, (0.5 - within.x / field.width) * pitch.width};
}

void StandingBoard::draw(Pen& pen, const BySide<std::vector<Vec2>>& places, std::optional<int> chosen) const {
  draw_board(pen.painter(), area);
  for (const Vec2 place : places.away)
    view::draw_ellipse(pen.painter(), view::centred(pixel_of(place), {7, 7}), {colours::ink, 110});
  if (chosen) draw_halo(pen.painter(), pixel_of(places.home[*chosen]), 21, lit);
  for (std::size_t slot = 0; slot < places.home.size(); ++slot)
    pen.shirt(kit_for(setup.teams.home, slot), pixel_of(places.home[slot]));
}

void StandingBoard::draw_ball(Pen& pen, Vec2 ball, bool held) const {
  if (held) draw_halo(pen.painter(), pixel_of(ball), 17, green);
  pen.icon(Icon::Ball, pixel_of(ball), white);
}

}  // namespace toepoke::widgets
