#include "widgets/next_up.hpp"

#include <algorithm>

#include "view/badges.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::widgets {

using namespace menu;

namespace {

constexpr int heading_height = 16;
constexpr int line_pitch = person_height + 1;
constexpr int narrowest_side = 250;
constexpr int versus_room = 13;

bool is_wide(int width) { return width >= 2 * narrowest_side + versus_room; }

int height_of(const std::vector<NextUp::Player>& side) { return static_cast<int>(side.size()) * line_pitch; }

void draw_side(Pen& pen, const std::vector<NextUp::Player>& side, Box line) {
  constexpr int badge_room = 20;
  constexpr int weight_room = 15;
  for (const NextUp::Player& player : side) {
    const int y = line.top + line.height / 2;
    const int right = view::right_of(line) - 3 - (player.from ? badge_room : 0);
    pen.painter().fill(line, player.pressing ? lit.dark : colours::panel.mid);
    draw_person(pen, player.person, {line.left + 1, y});
    draw_handicap(pen, player.handicap, {line.left + person_width + weight_room / 2, y});
    pen.write(player.pad, {right, y - view::Font::height / 2}, right - line.left - person_width - weight_room,
              aligned(heading, Align::Right));
    if (player.from) view::draw_badge(pen.painter(), pen.font(), *player.from, {right + badge_room / 2 + 2, y});
    line.top += line_pitch;
  }
}

}  // namespace

int height_of(const NextUp& next, int width) {
  const int home = height_of(next.sides.home);
  const int away = height_of(next.sides.away);
  return heading_height + (is_wide(width) ? std::max(home, away) : home + versus_room + away);
}

void draw_next_up(Pen& pen, const NextUp& next, Pixel top_left, int width) {
  pen.nameplate(next.heading, {top_left, {width, heading_height - 4}}, green);
  const int side_width = is_wide(width) ? (width - versus_room) / 2 : width;
  const Box home{top_left.x, top_left.y + heading_height, side_width, person_height};
  const Pixel to_away =
      is_wide(width) ? Pixel{width - side_width, 0} : Pixel{0, height_of(next.sides.home) + versus_room};
  draw_side(pen, next.sides.home, home);
  draw_side(pen, next.sides.away, view::moved(home, to_away));
  const int versus_top = is_wide(width) ? height_of(next.sides.home) / 2 - 4 : height_of(next.sides.home) + 2;
  pen.write("v", {top_left.x + width / 2, home.top + versus_top}, versus_room, central(heading));
}

void draw_handicap(Pen& pen, int steps, Pixel centre) {
  if (steps == 0) return;
  view::outlined(pen.painter(), colours::ink, [&](Painter& on) {
    on.fill({centre.x - 1, centre.y - 6, 3, 2}, colours::steel.dark);
    for (int row = 0; row < 3; ++row)
      on.fill({centre.x - 4 - row, centre.y - 4 + 4 * row, 9 + 2 * row, row < 2 ? 4 : 2}, colours::steel.dark);
  });
  pen.write(std::to_string(steps), centre - Pixel{0, 2}, 12, {.colour = colours::ink, .align = Align::Centre});
}

}  // namespace toepoke::widgets
