#include "view/flags.hpp"
#include "view/hud/parts.hpp"
#include "view/paint/colours.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::view {
namespace {

void draw_charge(Painter& painter, const Font& font, double charge, Box bar, Tick now) {
  constexpr Tick flashes_every = 12;
  draw_plate(painter, grown(bar, 1), colours::teal.dark);
  painter.fill(bar, colours::ink);
  const bool lit = charge == 1 && now / flashes_every % 2 == 0;
  painter.fill({bar.left, bar.top, whole(bar.width * charge), bar.height},
               lit ? colours::teal.light : colours::teal.mid);
  if (charge < 1) return;
  font.draw(painter, "SUPER", {bar.left + bar.width / 2, bar.top + 1},
            {.colour = colours::ink, .align = Align::Centre});
}

}  // namespace

void draw_modifiers_board(Painter& painter, const Font& font, const MatchSetup& setup, const Snapshot& now, bool calm) {
  constexpr int bar_width = 42;
  constexpr int between_the_teams = 93;
  const Box board = scoreboard_area();
  Pixel at{board.left + 1, bottom_of(board) + 5};
  if (setup.twists.charges_in > 0) {
    for (const Side side : both_sides) {
      const int left = at.x + (side == Side::Home ? 0 : between_the_teams);
      draw_charge(painter, font, now.charge[side], {left, at.y, bar_width, Font::height + 2}, calm ? 0 : now.tick);
    }
    at.y += flag_height + 2;
  }
  const bool named = now.phase == Phase::KickOff;
  for (const ModifierShow& modifier : setup.modifiers) {
    if (modifier.flag) draw_flag(painter, *modifier.flag, at);
    if (named) font.draw(painter, modifier.name, at + Pixel{flag_width + 5, 3}, {.outline = true});
    at += named ? Pixel{0, flag_height + 3} : Pixel{flag_width + 3, 0};
  }
}

}  // namespace toepoke::view
