#include "widgets/turning_points_page.hpp"

#include <fmt/format.h>

#include "core/scalar.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::widgets {

using namespace menu;

namespace {

using Page = TurningPointsPage;

constexpr Area graph_panel{body.left, body.top - 4, body.width, 92};
constexpr Area board{body.left + 330, body.top + 94, body.width - 330, 180};
constexpr int point_height = 56;
constexpr int key_width = 112;

void draw_number(Pen& pen, int number, Pixel centre, bool chosen) {
  view::draw_raised_plate(pen.painter(), view::centred(centre, {11, 11}), chosen ? lit : colours::panel);
  pen.write(std::to_string(number), centre + Pixel{1, -3}, 10, central({}));
}

void draw_key(Pen& pen, const Page::Team& team, Pixel at) {
  pen.nameplate(fmt::format("{} {}", team.short_name, team.goals), {at, {key_width - padding, 22}}, team.shirt);
  pen.write(fmt::format("Expected {:.1f}", team.expected_goals), at + Pixel{(key_width - padding) / 2, 26}, key_width,
            central(plain));
}

// The home side's spells rise from the middle, and the visitors' hang from it.
void draw_momentum(Pen& pen, const Page& page, int chosen) {
  constexpr int bar = 3;
  constexpr int margin = 11;  // for the balls
  const Box inside = view::grown(graph_panel, -padding);
  const Box plot{inside.left + key_width, inside.top, inside.width - key_width, inside.height};
  const int level = plot.top + plot.height / 2;
  const auto x_of = [&](double at) { return plot.left + 6 + view::whole(at * (plot.width - 12)); };
  pen.panel(graph_panel);
  draw_key(pen, page.teams.home, {inside.left, inside.top});
  draw_key(pen, page.teams.away, {inside.left, level + 3});
  view::draw_plate(pen.painter(), plot, colours::panel.dark);

  double tallest = 0.05;
  for (const double worth : page.momentum) tallest = at_least(tallest, std::abs(worth));
  // Outlined in white first, or a dark kit would be lost against the panel.
  for (const bool outline : {true, false}) {
    for (int x = x_of(0); x < x_of(1) && !page.momentum.empty(); x += bar) {
      const double worth = page.momentum[(x - x_of(0)) * page.momentum.size() / (x_of(1) - x_of(0))];
      const int height = view::whole(std::abs(worth) / tallest * (plot.height / 2.0 - margin)) + 1;
      view::Turned outwards{pen.painter(), {x, level}, {1, 0}, {0, worth > 0 ? -1 : 1}};
      if (outline) outwards.fill({-1, 0, bar + 2, height + 1}, white.light);
      if (!outline) outwards.fill({0, 0, bar, height}, page.teams[worth > 0 ? Side::Home : Side::Away].shirt.mid);
    }
  }
  pen.painter().fill({plot.left, level, plot.width, 1}, colours::ink);
  for (const auto [at, side] : page.goals)
    pen.icon(Icon::Ball, {x_of(at), side == Side::Home ? plot.top + 5 : view::bottom_of(plot) - 6}, white);
  int clear_from = plot.left;  // so that no number hides another
  for (int point = 0; point < std::ssize(page.points); ++point) {
    if (point == chosen)
      pen.painter().fill({x_of(page.points[point].at), plot.top + margin, 1, plot.height - 2 * margin}, lit.light);
    const int x = std::max(x_of(page.points[point].at), clear_from);
    draw_number(pen, point + 1, {x, level}, point == chosen);
    clear_from = x + 13;
  }
}

void draw_point(Pen& pen, const Page& page, int number, bool chosen) {
  const Page::Point& point = page.points[number];
  const Box plate{body.left, board.top + number * (point_height + 6), board.left - body.left - padding, point_height};
  const int left = plate.left + 24;
  const int room = view::right_of(plate) - padding - left;
  pen.panel(plate);
  if (chosen) view::draw_border(pen.painter(), plate, 2, lit.light);
  view::draw_plate(pen.painter(), {plate.left + 8, plate.top + 22, 9, point_height - 30},
                   page.teams[point.side].shirt.mid);
  draw_number(pen, number + 1, {plate.left + 12, plate.top + 11}, chosen);
  pen.write(point.when, {left, plate.top + 7}, room / 2, quiet);
  pen.write(point.swing, {left + room, plate.top + 7}, room / 2, aligned(quiet, Align::Right));
  pen.write(point.who + " " + point.what, {left, plate.top + 18}, room, heading);
  pen.write(point.note, {left, plate.top + 30}, room);
  pen.write(point.advice, {left, plate.top + (point.note.empty() ? 30 : 41)}, room, {.colour = colours::teal.light});
}

class Board {
 public:
  Board(Painter& painter, const Pitch& pitch)
      : painter_{painter},
        pitch_{pitch},
        scale_{at_most((board.width - 24) / pitch.length, (board.height - 12) / pitch.width)} {}

  void draw_pitch() const {
    constexpr int stripes = 12;
    constexpr view::Paint line{colours::chalk, 170};
    view::draw_plate(painter_, board, view::rgb(0x3c8c38));
    for (int stripe = 0; stripe < stripes; stripe += 2)
      painter_.fill({board.left + board.width * stripe / stripes, board.top, board.width / stripes, board.height},
                    view::rgb(0x449c3c));
    const double half = pitch_.length / 2;
    view::draw_border(painter_, box(-half, half, pitch_.width), 1, line);
    painter_.fill(box(0, 0, pitch_.width), line);
    view::draw_ring(painter_, box(-pitch_.circle_radius, pitch_.circle_radius, 2 * pitch_.circle_radius), {1, 1}, line);
    for (const double end : {-1.0, 1.0}) {
      view::draw_border(painter_, box(end * half, end * (half - pitch_.area_length), pitch_.area_width), 1, line);
      view::draw_border(painter_, box(end * half, end * (half + 6 / scale_), pitch_.goal_width), 1, colours::white);
    }
  }

  void draw_counter(Vec2 place, const Ramp& colour, int size) const {
    view::draw_ellipse(painter_, view::centred(pixel(place), {size + 2, size + 2}), colours::ink);
    view::draw_ellipse(painter_, view::centred(pixel(place), {size, size}), colour.mid);
    painter_.fill({pixel(place) - Pixel{1, 1}, {2, 1}}, colour.light);
  }

  void draw_arrow(Vec2 from, Vec2 to, Colour colour) const {
    const Vec2 tip = view::exact(pixel(to));
    const Vec2 way = unit(tip - view::exact(pixel(from)));
    view::outlined(painter_, colours::ink, [&](Painter& painter) {
      view::draw_line(painter, pixel(from), pixel(to), colour);
      view::draw_polygon(
          painter, {tip + way * 2, tip - way * 5 + left_of(way) * 3.5, tip - way * 5 - left_of(way) * 3.5}, colour);
    });
  }

 private:
  [[nodiscard]] Pixel pixel(Vec2 place) const {
    const Vec2 room{board.width / 2.0 - 5, board.height / 2.0 - 5};
    return Pixel{board.left + board.width / 2, board.top + board.height / 2} +
           view::whole(Vec2{between(place.x * scale_, -room.x, room.x), between(-place.y * scale_, -room.y, room.y)});
  }

  // From one x to another, and that wide about the middle.
  [[nodiscard]] Box box(double from, double to, double width) const {
    const Pixel corner = pixel({at_most(from, to), width / 2});
    return {corner, pixel({at_least(from, to), -width / 2}) - corner + Pixel{1, 1}};
  }

  Painter& painter_;
  const Pitch& pitch_;
  double scale_;  // pixels for each metre
};

}  // namespace

void draw_turning_points(Pen& pen, const TurningPointsPage& page, int chosen) {
  draw_momentum(pen, page, chosen);
  if (page.points.empty()) {
    pen.write("Nothing happened to turn it.", {middle, board.top + 60}, body.width, central(plain));
    return;
  }
  for (int point = 0; point < std::ssize(page.points); ++point) draw_point(pen, page, point, point == chosen);
  const Page::Point& point = page.points[chosen];
  const Board drawn{pen.painter(), page.pitch};
  drawn.draw_pitch();
  for (const auto& [side, place, keeper] : point.players)
    drawn.draw_counter(place, page.teams[side].shirt, keeper ? 5 : 7);
  drawn.draw_arrow(point.from, point.to, colours::gold.mid);
  if (point.better && pen.blink()) drawn.draw_arrow(point.from, *point.better, colours::teal.light);
  drawn.draw_counter(point.from, white, 3);
}

}  // namespace toepoke::widgets
