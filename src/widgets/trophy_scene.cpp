#include "widgets/trophy_scene.hpp"

#include "assets/sheet_file.hpp"
#include "core/trig.hpp"
#include "view/cup.hpp"
#include "view/flags.hpp"
#include "view/paint/shapes.hpp"
#include "widgets/festivities.hpp"

namespace toepoke::widgets {

using namespace menu;

namespace {

constexpr int zoom = 2;
constexpr int podium_top = 262;

void draw_podium(Painter& painter, const Kit& kit) {
  painter.fill({0, podium_top - 26, view::screen_width, view::screen_height}, view::rgb(0x2c7c3c));
  for (int y = podium_top - 26; y < view::screen_height; y += 28)
    painter.fill({0, y, view::screen_width, 14}, view::rgb(0x348c40));
  view::draw_plate(painter, {50, podium_top - 22, view::screen_width - 100, 36}, colours::steel.mid);
  view::draw_raised_plate(painter, {50, podium_top + 14, view::screen_width - 100, 38}, kit.shirt);
}

}  // namespace

TrophyScene::TrophyScene(const Team& team, Flag flag)
    : team_{team},
      flag_{std::move(flag)},
      sheet_{assets::load_sheet()},
      figures_{sheet_, {team, team}},
      cup_{view::load_cup()} {}

void TrophyScene::draw(Pen& pen, Tick age) const {
  constexpr int flag_scale = 5;
  draw_searchlights(pen.painter(), age);
  view::draw_flying_flag(pen.painter(), flag_, {70, 96}, flag_scale, age);
  view::draw_flying_flag(pen.painter(), flag_, {view::screen_width - 66 - flag_scale * view::flag_width, 96},
                         flag_scale, age + 20);
  draw_podium(pen.painter(), team_.kit);
  draw_players(pen, age);
  draw_cup(pen, age);
  TextStyle style = lettering_on(team_.kit.shirt.mid);
  style.scale = 3 * pen.width(team_.name) < 520 ? 3 : 1;
  pen.write(team_.name, {middle, podium_top + 33 - view::Font::height * style.scale / 2}, 520, style);
  draw_confetti(pen.painter(), team_.kit.shirt.light, team_.kit.trim.mid, age);
}

// The last of the line-up holds the cup, and the rest stand out to either side of him.
void TrophyScene::draw_players(Pen& pen, Tick age) const {
  constexpr int elbow_room = 23;
  const int count = static_cast<int>(team_.formation.size());
  std::vector<SeenPlayer> players(count);
  std::vector<view::Figure> figures(count);
  for (int slot = 0; slot < count; ++slot) {
    const int rank = count - 1 - slot;
    const int steps = (rank + 1) / 2 * (rank % 2 == 0 ? 1 : -1);
    const ClipId clip = sheet_.one_for(rank == 0 ? ClipUse::HoldUp : ClipUse::Celebrate, slot);
    players[slot] = {.slot = slot,
                     .keeper = team_.formation[slot].role == Role::Keeper,
                     .facing = {0, -1},
                     .clip = clip,
                     .frame = sheet_.clips[clip].frame_at((age + 7 * slot) % sheet_.clips[clip].duration())};
    const Pixel feet{middle / zoom + steps * elbow_room, podium_top / zoom + (steps % 2 == 0 ? 3 : -3)};
    figures[slot] = {&players[slot], sf::Vector2f{feet}};
    view::draw_ellipse(pen.painter(), view::centred(feet * zoom, figures_.shadow_size(players[slot]) * zoom),
                       colours::shadow);
  }
  figures_.draw_enlarged(pen.flush(), figures, zoom);
}

void TrophyScene::draw_cup(Pen& pen, Tick age) const {
  constexpr int hands = podium_top - 50;
  const Pixel corner{middle - cup_.size.x * zoom / 2, hands - cup_.size.y * zoom};
  view::Turned large{pen.painter(), corner, {zoom, 0}, {0, zoom}};
  view::draw_cup(large, cup_, {0, 0});
  Random glints{static_cast<std::uint64_t>(age / 14)};
  pen.icon(Icon::Star, view::somewhere_in({corner, cup_.size * zoom}, glints), white);
}

}  // namespace toepoke::widgets
