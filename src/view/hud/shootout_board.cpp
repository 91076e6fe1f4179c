#include "view/hud/parts.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::view {
namespace {

constexpr int row_height = 15;
constexpr int kick_size = 11;
constexpr int kick_pitch = kick_size + 3;
constexpr int label_width = 44;
constexpr int total_width = 20;

void draw_kick(Painter& painter, Pixel middle, bool scored) {
  draw_raised_plate(painter, centred(middle, {kick_size, kick_size}), scored ? colours::steel : colours::red);
  for (const int x : {-1, 0}) {
    const Pixel at = middle + Pixel{x, 0};
    if (scored) {
      draw_line(painter, at + Pixel{-3, 0}, at + Pixel{-1, 2}, colours::deep_grass);
      draw_line(painter, at + Pixel{-1, 2}, at + Pixel{4, -3}, colours::deep_grass);
    } else {
      for (const int y : {-2, 2}) draw_line(painter, at + Pixel{-2, y}, at + Pixel{2, -y}, colours::white);
    }
  }
}

}  // namespace

Box shootout_board_area() {
  const Box above = scoreboard_area();
  return {above.left, bottom_of(above) + 7, label_width + ShootoutScore::kicks_each * kick_pitch + total_width,
          2 * row_height + 2};
}

void draw_shootout_board(Painter& painter, const Art& art, const BySide<Team>& teams, const ShootoutScore& score) {
  constexpr int shown = ShootoutScore::kicks_each;
  const Box area = shootout_board_area();
  draw_raised_plate(painter, area, colours::dark_panel);
  // Sudden death pushes the earliest rounds off the board.
  const int first = std::max(std::max(score.taken.home, score.taken.away) - shown, 0);
  for (const Side side : both_sides) {
    const int y = area.top + 1 + static_cast<int>(side) * row_height + row_height / 2;
    const bool to_kick = !score.winner() && score.next_to_kick() == side;
    draw_shirt(painter, art.props, teams[side].kit, {area.left + 9, y});
    art.font.draw(painter, teams[side].short_name, {area.left + 18, y - 3},
                  {.colour = to_kick ? colours::gold.mid : colours::white});
    for (int kick = first; kick < first + shown; ++kick) {
      const Pixel middle{area.left + label_width + (kick - first) * kick_pitch + kick_size / 2, y};
      if (const int since = score.taken[side] - 1 - kick; since >= 0) {
        draw_kick(painter, middle, (score.latest[side] >> static_cast<unsigned>(since) & 1U) != 0);
      } else {
        draw_border(painter, centred(middle, {kick_size, kick_size}), 1,
                    to_kick && since == -1 ? colours::gold.mid : colours::panel.light);
      }
    }
    art.font.draw(painter, std::to_string(score.goals[side]), {right_of(area) - total_width / 2, y - 3},
                  {.colour = colours::gold.light, .align = Align::Centre});
  }
}

}  // namespace toepoke::view
