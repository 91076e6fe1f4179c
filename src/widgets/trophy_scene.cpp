#include "widgets/trophy_scene.hpp"

#include "view/paint/shapes.hpp"
#include "widgets/festivities.hpp"

namespace toepoke::widgets {

using namespace menu;

namespace {

constexpr int podium_top = 262;

void draw_podium(Painter& painter, const Kit& kit) {
  draw_grass(painter, podium_top - 26);
  view::draw_plate(painter, {50, podium_top - 22, view::screen_width - 100, 36}, colours::steel.mid);
  view::draw_raised_plate(painter, {50, podium_top + 14, view::screen_width - 100, 38}, kit.shirt);
}

}  // namespace

void TrophyScene::draw(Pen& pen, Tick age) const {
  const Pixel hands{middle, podium_top - 50};
  draw_searchlights(pen.painter(), age);
  draw_flags(pen.painter(), {flag_, flag_}, {70, 96}, 5, age);
  draw_podium(pen.painter(), team_.kit);
  photo_.draw(pen, {{middle, podium_top + 6}, ClipUse::Celebrate, ClipUse::HoldUp}, age);
  trophy_.draw(pen, hands, 2);
  trophy_.glint(pen, hands, 2, age);
  TextStyle style = lettering_on(team_.kit.shirt.mid);
  style.scale = 3 * pen.width(team_.name) < 520 ? 3 : 1;
  pen.write(team_.name, {middle, podium_top + 33 - view::Font::height * style.scale / 2}, 520, style);
  draw_confetti(pen.painter(), team_.kit.shirt.light, team_.kit.trim.mid, age);
}

}  // namespace toepoke::widgets
