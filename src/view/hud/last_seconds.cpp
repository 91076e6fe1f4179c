#include "core/scalar.hpp"
#include "match/referee/clock.hpp"
#include "view/hud/parts.hpp"
#include "view/paint/shapes.hpp"
#include "view/projection.hpp"

namespace toepoke::view {
namespace {

constexpr int urgent_from = 3;  // s

}  // namespace

void draw_last_seconds(Painter& painter, const Font& font, const MatchSetup& setup, const Snapshot& now,
                       const ViewOptions& options) {
  const int count = static_cast<int>(std::ceil(now.seconds_left));
  const bool under_way = now.phase == Phase::Play || now.phase == Phase::Restart;
  if (!under_way || !is_the_last_half(setup, now.half) || count < 1 || count > closing_seconds) return;

  // Each second lands like a heartbeat, and harder than the last. A stopped clock does not beat.
  const double tension = ramp(count, closing_seconds + 2, 1);
  const double beat = options.calm || now.phase != Phase::Play ? 0 : ramp(count - now.seconds_left, 0.35, 0);
  const int thickness = 1 + whole(tension * (2 + 2 * beat));
  for (const int layer : {1, 2}) {
    draw_border(painter, {0, 0, screen_width, screen_height}, layer * thickness,
                {colours::red.mid, whole(40 + 70 * tension)});
  }
  const Ramp& colour = count <= urgent_from ? colours::red : colours::gold;
  const int scale = count <= urgent_from ? 4 : 3;
  const int middle = options.large ? 2 * right_of(scoreboard_area()) + 36 : screen_width / 2;
  const std::string number = std::to_string(count);
  const Pixel size = Pixel{font.width(number), Font::height} * scale + Pixel{12, 6};
  draw_plate(painter, {{middle - size.x / 2, 2}, size}, beat > 0.5 ? colours::panel.light : colours::ink);
  font.draw(painter, number, {middle, 5},
            {.colour = colour.light, .lower = colour.mid, .align = Align::Centre, .scale = scale});
}

}  // namespace toepoke::view
