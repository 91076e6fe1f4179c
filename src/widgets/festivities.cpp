#include "widgets/festivities.hpp"

#include "core/trig.hpp"
#include "view/flags.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::widgets {

using namespace menu;

void draw_searchlights(Painter& painter, Tick age) {
  constexpr int beams = 14;
  constexpr double turn = 2 * pi / beams;
  const Vec2 source{middle, 170};
  painter.fill({0, 0, view::screen_width, view::screen_height}, backdrop);
  for (int beam = 0; beam < beams; ++beam) {
    const auto edge = [&](double angle) { return source + Vec2{std::cos(angle), std::sin(angle)} * 420; };
    const double angle = beam * turn + age * 0.003;
    view::draw_polygon(painter, {source, edge(angle), edge(angle + turn / 2)}, {blue.mid, 50});
  }
}

void draw_flags(Painter& painter, const BySide<Flag>& flags, Pixel corner, int scale, Tick age) {
  constexpr int pole = 4;
  const int right = view::screen_width - corner.x + pole - scale * view::flag_width;
  view::draw_flying_flag(painter, flags.home, corner, scale, age);
  view::draw_flying_flag(painter, flags.away, {right, corner.y}, scale, age + 20);
}

void draw_confetti(Painter& painter, Colour first, Colour second, Tick age) {
  constexpr int pieces = 160;
  const std::array papers{first, second, colours::gold.mid, colours::white};
  Random random{1};
  for (int piece = 0; piece < pieces; ++piece) {
    const Pixel start = view::somewhere_in({0, 0, view::screen_width, view::screen_height}, random);
    const double fallen = age * random.uniform(0.6, 1.4) - start.y;
    const double flutter = std::sin(age * 0.09 + piece);
    if (fallen <= 0) continue;
    painter.fill(
        {start.x + view::whole(6 * flutter), view::whole(fallen) % view::screen_height, 3, flutter > 0 ? 3 : 1},
        papers.at(piece % papers.size()));
  }
}

}  // namespace toepoke::widgets
