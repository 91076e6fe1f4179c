#include <string>

#include "view/badges.hpp"
#include "view/hud/parts.hpp"
#include "view/markers.hpp"
#include "view/paint/shapes.hpp"
#include "view/projection.hpp"

namespace toepoke::view {
namespace {

constexpr int advice_height = 21;
constexpr int advice_middle = screen_height - 52;  // clear of the hints and the nameplates

// Beside the taker, and out of the way of his kick: behind him, or at a corner beyond the goal line.
Pixel place_for_countdown(const Snapshot& now, const Scene& scene) {
  const RestartAwarded& award = now.set_piece->award;
  const int forward = whole(now.attacks(award.side));
  const int across = award.kind == RestartKind::Corner ? 34 * forward : -42 * forward;
  return kept_on_screen(scene.ball + Pixel{across, -30});
}

void draw_countdown(Painter& painter, const Font& font, int seconds, Pixel middle) {
  constexpr int scale = 3;
  const Ramp& colour = seconds > 1 ? colours::gold : colours::red;
  draw_raised_plate(painter, centred(middle, {25, 29}), colours::panel);
  font.draw(painter, std::to_string(seconds), middle - Pixel{0, Font::height * scale / 2},
            {.colour = colour.light, .lower = colour.mid, .align = Align::Centre, .scale = scale});
}

void draw_advice(Painter& painter, const Font& font, const Identity& who, std::string_view words) {
  constexpr int badge_width = 25;
  const Pixel middle{screen_width / 2, advice_middle};
  const Box plate = centred(middle, {badge_width + font.width(words) + 8, advice_height});
  draw_raised_plate(painter, plate, colours::dark_panel);
  draw_badge(painter, font, who, {plate.left + badge_width / 2, middle.y});
  font.draw(painter, words, {plate.left + badge_width, middle.y - Font::height / 2});
}

}  // namespace

void draw_set_piece_prompts(Painter& painter, const Font& font, const Snapshot& now, const Scene& scene) {
  if (!now.set_piece) return;
  const SeenSetPiece& set_piece = *now.set_piece;
  if (set_piece.countdown) draw_countdown(painter, font, *set_piece.countdown, place_for_countdown(now, scene));
  if (!set_piece.keepers_seat) return;
  draw_advice(painter, font, now.person_in(*set_piece.keepers_seat),
              "Keeper: hold ↑ or ↓ to dive that way, or neither to stay up");
}

}  // namespace toepoke::view
