#include "widgets/opening_captions.hpp"

#include "core/scalar.hpp"
#include "view/badges.hpp"
#include "view/names.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::widgets {
namespace {

using namespace menu;

// Centred on `at`, and no wider than its words.
void draw_label(Pen& pen, std::string_view words, Pixel at, int room, const TextStyle& style) {
  const std::string fitted = pen.font().fitted(words, (room - padding) / style.scale);
  const Pixel size{pen.width(fitted) * style.scale + padding, (view::Font::height + 4) * style.scale};
  const int x = std::clamp(at.x, size.x / 2 + 2, view::screen_width - size.x / 2 - 2);
  view::draw_raised_plate(pen.painter(), view::centred({x, at.y}, size), colours::dark_panel);
  pen.write(fitted, {x, at.y - view::Font::height * style.scale / 2}, room, style);
}

}  // namespace

void draw_billing(Pen& pen, const BySide<Team>& teams, std::string_view occasion) {
  constexpr int top = 262;
  constexpr int plate_width = 230;
  constexpr int gap = 22;
  pen.nameplate(teams.home.name, {middle - gap - plate_width, top, plate_width, 30}, teams.home.kit.shirt);
  pen.nameplate(teams.away.name, {middle + gap, top, plate_width, 30}, teams.away.kit.shirt);
  pen.write("VS", {middle, top + 8}, 2 * gap, central(heading, 2));
  draw_label(pen, occasion, {middle, top - 16}, body.width, central(heading, 2));
}

void draw_line_up(Pen& pen, const view::MatchView& view, const story::Staging& staging, Side side) {
  constexpr int below_the_feet = 42;
  constexpr int row_height = 28;
  const Team& team = view.teams()[side];
  pen.nameplate(team.name, {middle - 150, 4, 300, 24}, team.kit.shirt);

  // Names take two rows in turn, which gives each the room of two players.
  const PerPlayer<SeenPlayer>& players = staging.seen.players;
  const auto feet_of = [&](const SeenPlayer& player) { return Pixel{view.on_screen(at_height(player.pos, 0))}; };
  const int room = players.size() > 2 ? feet_of(players[2]).x - feet_of(players[0]).x - 2 : 190;
  const int first_row = Pixel{view.on_screen(at_height(staging.focus, 0))}.y + below_the_feet;
  for (int rank = 0; const SeenPlayer& player : players) {
    const Footballer& footballer = team.squad.at(player.slot);
    const bool star = story::is_picked_out(player, players, team);
    const Pixel feet = feet_of(player);
    const Pixel at{feet.x, first_row + rank++ % 2 * row_height};
    pen.painter().fill({feet.x, feet.y + 8, 1, at.y - feet.y - 8}, {colours::white, 110});
    draw_label(pen, view::number_and_name(footballer), at, room, central(star ? heading : plain));
    if (!star) continue;
    draw_label(pen, footballer.trait == Trait::None ? "Captain" : view::title_of(footballer.trait), at + Pixel{0, 12},
               room, central(quiet));
    pen.icon(Icon::Star, feet - Pixel{0, 33 * staging.zoom}, colours::gold);
  }
}

void draw_people_on(Pen& pen, Side side, const Snapshot& kick_off) {
  constexpr int badge_room = 21;
  constexpr int top = 32;
  std::vector<Identity> people;
  for (const SeenPlayer& player : kick_off.players) {
    if (player.seat && player.side == side) people.push_back(kick_off.person_in(*player.seat));
  }
  if (people.empty()) return;
  const int count = static_cast<int>(people.size());
  const int each = std::min(body.width / count, 124);
  for (int left = middle - each * count / 2; const Identity& who : people) {
    view::draw_raised_plate(pen.painter(), {left + 1, top, each - 2, 19}, colours::dark_panel);
    view::draw_badge(pen.painter(), pen.font(), who, {left + 2 + badge_room / 2, top + 9});
    const int room = each - badge_room - 4;
    pen.write(pen.font().fitted(who.title(), room), {left + 2 + badge_room, top + 6}, room);
    left += each;
  }
}

void draw_toss(Pen& pen, const view::MatchView& view, Side winner, double age) {
  constexpr Tick thrown_at = 14;
  constexpr double highest = 3.6;  // m above the hand
  const double flown = ramp(age, thrown_at, story::coin_lands_at);
  const double height = mix(1.1, 0, flown) + 4 * highest * flown * (1 - flown);
  view::Turned coin = view::enlarged(pen.painter(), Pixel{view.on_screen({0, 0, height})}, 3);
  const int face = flown == 0 || flown == 1 ? 3 : 1 + 2 * view::whole(2 * std::abs(std::sin(age * 0.4)));
  view::outlined(coin, colours::ink, [&](Painter& on) {
    view::draw_ellipse(on, view::centred({}, {5, face}), face < 5 ? colours::gold.mid : colours::gold.light);
  });

  const bool landed = age >= story::coin_lands_at;
  draw_label(pen, landed ? view.teams()[winner].name + " win the toss" : "The toss", {middle, 280}, body.width,
             central(heading, 2));
  if (!landed) return;
  const std::string choice = winner == Side::Home ? "and will kick off" : "and choose ends";
  draw_label(pen, choice, {middle, 300}, body.width, central(plain));
}

}  // namespace toepoke::widgets
