#include "view/hud/parts.hpp"
#include "view/paint/shapes.hpp"
#include "view/projection.hpp"
#include "view/refereeing.hpp"

namespace toepoke::view {
namespace {

constexpr int first_top = 30;  // clear of the scoreboard
constexpr int badge_width = 28;
constexpr int padding = 7;
constexpr int title_height = 22;
constexpr int reason_height = 10;
constexpr Tick opening = 6;

}  // namespace

Box notice_area(const Font& font, const Notice& notice, int place) {
  const int width = badge_width + std::max(2 * font.width(notice.what), font.width(notice.why)) + 2 * padding;
  return {(screen_width - width) / 2, first_top + place * (title_height + reason_height + 4), width,
          title_height + (notice.why.empty() ? 0 : reason_height)};
}

void draw_notice(Painter& painter, const Art& art, const Team& team, const Notice& notice, int place, Tick now) {
  const Box area = notice_area(art.font, notice, place);

  if (const Tick from_an_end = std::min(now - notice.from + 1, notice.until - now); from_an_end < opening) {
    const Pixel middle{screen_width / 2, area.top + area.height / 2};
    draw_raised_plate(painter, centred(middle, {area.width * from_an_end / opening, area.height}), colours::dark_panel);
    return;
  }
  draw_raised_plate(painter, area, colours::dark_panel);
  painter.fill({area.left, area.top + 1, badge_width, area.height - 1}, colours::panel.mid);
  painter.fill({area.left, bottom_of(area) - 1, area.width, 1}, team.kit.shirt.mid);

  const Pixel badge{area.left + badge_width / 2, area.top + area.height / 2};
  if (notice.card) {
    draw_card(painter, badge, *notice.card, 5);
  } else {
    draw_shirt(painter, art.props, team.kit, badge - Pixel{0, 5});
    art.font.draw(painter, team.short_name, badge + Pixel{0, 2}, {.align = Align::Centre});
  }
  const Pixel text{(area.left + badge_width + right_of(area)) / 2, area.top + 4};
  const Ramp& letters = notice.card == CardColour::Red ? colours::red : colours::gold;
  art.font.draw(painter, notice.what, text,
                {.colour = letters.light, .lower = letters.mid, .align = Align::Centre, .scale = 2});
  art.font.draw(painter, notice.why, text + Pixel{0, 17}, {.align = Align::Centre});
}

}  // namespace toepoke::view
