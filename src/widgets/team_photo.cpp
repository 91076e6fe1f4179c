#include "widgets/team_photo.hpp"

#include "assets/sheet_file.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::widgets {

void draw_grass(Painter& painter, int top) {
  constexpr int stripe = 14;
  painter.fill({0, top, view::screen_width, view::screen_height}, view::rgb(0x2c7c3c));
  for (int y = top; y < view::screen_height; y += 2 * stripe) {
    painter.fill({0, y, view::screen_width, stripe}, view::rgb(0x348c40));
  }
}

TeamPhoto::TeamPhoto(BySide<Team> teams)
    : teams_{std::move(teams)}, sheet_{assets::load_sheet()}, figures_{sheet_, teams_} {}

void TeamPhoto::draw(Pen& pen, const Line& line, Tick age) const {
  constexpr int zoom = 2;
  constexpr int elbow_room = 23;
  const Team& team = teams_[line.side];
  const int size = static_cast<int>(team.formation.size());
  const int count = std::min(size, line.most);
  std::vector<SeenPlayer> players(count);
  std::vector<view::Figure> figures(count);
  for (int rank = 0; rank < count; ++rank) {
    const int slot = size - 1 - rank;
    const int steps = (rank + 1) / 2 * (rank % 2 == 0 ? 1 : -1);
    const ClipId clip = sheet_.one_for(rank == 0 ? line.middle_doing : line.doing, slot);
    players[rank] = {.side = line.side,
                     .slot = slot,
                     .keeper = team.formation[slot].role == Role::Keeper,
                     .facing = line.facing,
                     .clip = clip,
                     .frame = sheet_.clips[clip].frame_at((age + 7 * slot) % sheet_.clips[clip].duration())};
    const Pixel feet = line.feet / zoom + Pixel{steps * elbow_room, steps % 2 == 0 ? 0 : -6};
    figures[count - 1 - rank] = {&players[rank], sf::Vector2f{feet}};
    view::draw_ellipse(pen.painter(), view::centred(feet * zoom, figures_.shadow_size(players[rank]) * zoom),
                       colours::shadow);
  }
  figures_.draw_enlarged(pen.flush(), figures, zoom);
}

}  // namespace toepoke::widgets
