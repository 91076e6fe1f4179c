#include "widgets/team_cards.hpp"

#include "view/kits/kit_choice.hpp"
#include "view/paint/shapes.hpp"
#include "widgets/showroom.hpp"

namespace toepoke::widgets {

using namespace menu;

namespace {

struct Strength {
  const char* label;
  double Ratings::* first;
  double Ratings::* second;
};

constexpr std::array<Strength, 4> strengths{{{"Attack", &Ratings::shooting, &Ratings::control},
                                             {"Passing", &Ratings::passing, &Ratings::control},
                                             {"Defence", &Ratings::tackling, &Ratings::strength},
                                             {"Pace", &Ratings::pace, &Ratings::agility}}};

// From 1 to 5, with 3 for ordinary.
int stars_for(std::span<const Footballer> line_up, const Strength& strength) {
  double sum = 0;
  for (const Footballer& player : line_up) sum += player.ratings.*strength.first + player.ratings.*strength.second;
  const double mean = sum / (2 * static_cast<double>(line_up.size()));
  return std::clamp(view::whole(3 + 6 * mean), 1, 5);
}

void draw_lawn(Painter& painter, Box lawn) {
  constexpr int stripe = 12;
  view::draw_plate(painter, lawn, pale_grass);
  for (int y = lawn.top; y < view::bottom_of(lawn); y += 2 * stripe) {
    painter.fill({lawn.left, y, lawn.width, std::min(stripe, view::bottom_of(lawn) - y)}, grass);
  }
}

}  // namespace

TeamCards::TeamCards(const MatchSetup& setup)
    : setup_{setup}, teams_{view::dressed(setup.teams, view::choose_strips(setup))}, figures_{setup.sheet, teams_} {}

void TeamCards::draw(Pen& pen, Side side, Box area) const {
  const Team& team = teams_[side];
  const Box inside = view::grown(area, -5);
  const Box lawn{inside.left, inside.top + 27, inside.width, 84};
  pen.panel(area);
  pen.nameplate(team.name, {inside.left, inside.top, inside.width, 24}, team.kit.shirt);
  draw_lawn(pen.painter(), lawn);
  draw_joggers(pen, side, lawn);

  int top = view::bottom_of(lawn) + padding;
  for (const Strength& strength : strengths) {
    pen.write(strength.label, {inside.left + 3, top}, inside.width / 2, quiet);
    const int stars = stars_for(std::span{team.squad}.first(setup_.mode.team_size), strength);
    draw_stars(pen, stars, {view::right_of(inside) - 30, top + 3});
    top += line_height;
  }
}

void TeamCards::draw_joggers(Pen& pen, Side side, Box lawn) const {
  constexpr int zoom = 2;
  const std::vector<Clip>& clips = setup_.sheet.clips;
  const auto run = std::ranges::find(clips, ClipUse::Run, &Clip::use);
  const Pixel centre{lawn.left + lawn.width / 2, view::bottom_of(lawn) - padding};
  const std::array places{centre + Pixel{-42, -12}, centre + Pixel{42, -12}, centre};

  std::array<SeenPlayer, places.size()> players;
  std::array<view::Figure, places.size()> figures;
  for (int jogger = 0; jogger < std::ssize(places); ++jogger) {
    players.at(jogger) = {.side = side,
                          .slot = (setup_.mode.team_size - 1) * (jogger + 1) / 3,
                          .facing = unit(Vec2{side == Side::Home ? 1.0 : -1.0, -1}),
                          .clip = static_cast<ClipId>(run - clips.begin()),
                          .frame = (pen.now() / 6 + 2 * jogger) % static_cast<int>(run->frames.size())};
    figures.at(jogger) = {&players.at(jogger), sf::Vector2f{places.at(jogger) / zoom}};
    view::draw_ellipse(pen.painter(), view::centred(places.at(jogger), figures_.shadow_size(players.at(jogger)) * zoom),
                       colours::shadow);
  }
  figures_.draw_enlarged(pen.flush(), figures, zoom);
}

}  // namespace toepoke::widgets
