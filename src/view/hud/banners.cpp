#include <limits>

#include <fmt/format.h>

#include "core/random.hpp"
#include "story/close_ups.hpp"
#include "view/hud/parts.hpp"
#include "view/paint/shapes.hpp"
#include "view/projection.hpp"

namespace toepoke::view {
namespace {

constexpr int middle = screen_width / 2;
constexpr int band_middle = 82;  // above the goalmouth, which is where the eye is
constexpr int band_height = 50;
constexpr int hint_middle = 14;  // beside the scoreboard, above where anybody lines up
constexpr double opening_seconds = 0.15;
constexpr double caption_due = 0.35;  // s
constexpr double forever = std::numeric_limits<double>::max();
constexpr double at_rest = 10;  // an age at which all has arrived; a calm banner is held there
constexpr Ramp silver{colours::panel.light, colours::steel.mid, colours::white};

const std::string& name_within(const Team& team, const Font& font, int room) {
  return font.width(team.name) <= room ? team.name : team.short_name;
}

// A dark band that opens from a line, edged with running stripes.
void draw_band(Painter& painter, const Ramp& edge, double seconds, double closes_at = forever) {
  constexpr int stripe = 12;
  constexpr int edge_height = 3;
  const double open = smooth_ramp(at_most(seconds, closes_at - seconds), 0, opening_seconds);
  const Box band = centred({middle, band_middle}, {screen_width, whole(band_height * open)});
  painter.fill(band, {colours::panel.dark, 238});
  for (const int top : {band.top - edge_height, bottom_of(band)}) {
    draw_plate(painter, {0, top, screen_width, edge_height}, edge.mid);
    for (int x = whole(seconds * 90) % (2 * stripe) - stripe; x < screen_width; x += 2 * stripe) {
      painter.fill({x, top, stripe, edge_height}, edge.light);
    }
  }
}

// The letters, which are ASCII, fly in from the right one after another and then bob by `bob` pixels.
void draw_headline(Painter& painter, const Font& font, std::string_view words, const Ramp& colour, double bob,
                   double seconds) {
  constexpr int scale = 5;
  constexpr double flight_seconds = 0.25;
  constexpr double stagger_seconds = 0.04;
  int x = middle - font.width(words) * scale / 2;
  for (const char& character : words) {
    const std::string_view letter{&character, 1};
    const double to_come = squared(ramp(seconds, flight_seconds, 0));
    const Pixel at{x + whole(to_come * screen_width),
                   band_middle - Font::height * scale / 2 - 3 + whole(bob * std::sin(seconds * 9))};
    font.draw(painter, letter, at + Pixel{0, 3}, {.colour = colour.dark, .scale = scale, .outline = true});
    font.draw(painter, letter, at, {.colour = colour.light, .lower = colour.mid, .scale = scale});
    x += (font.width(letter) + 1) * scale;
    seconds -= stagger_seconds;
  }
}

void draw_caption(Painter& painter, const Font& font, std::string_view words, const Ramp& colour, double seconds) {
  if (seconds < caption_due) return;
  const Box plate = centred({middle, band_middle + band_height / 2 + 4}, {font.width(words) + 16, 15});
  draw_raised_plate(painter, plate, colour);
  font.draw(painter, words, {middle, plate.top + 4}, {.align = Align::Centre, .outline = true});
}

// Its pixels are the size of those in the picture behind it.
void draw_scraps(Painter& painter, const Kit& kit, double seconds, int zoom) {
  constexpr int scraps = 200;
  const std::array paper{kit.shirt.mid, kit.shirt.light, kit.trim.mid, colours::gold.mid};
  Random random;
  for (int scrap = 0; scrap < scraps; ++scrap) {
    const double x = random.uniform(0, screen_width);
    const double start = random.uniform(-screen_height / 2.0, 0);
    const double fall = random.uniform(90, 190);
    const double flutter = std::sin(seconds * random.uniform(4, 9) + x);
    const Pixel size = std::abs(flutter) < 0.6 ? Pixel{4, 2} : Pixel{2, 3};
    const Pixel place = whole(Vec2{x + 6 * flutter, start + fall * seconds} / zoom);
    painter.fill({place * zoom, (zoom == 1 ? size : size / 2) * zoom}, paper.at(scrap % paper.size()));
  }
}

// The band closes as it opened, and leaves the screen to the close-up.
void draw_goal_banner(Painter& painter, const Font& font, const Team& team, double seconds, bool calm) {
  constexpr double closes_at = to_seconds(story::scorer_seen_from + 4);
  if (seconds >= closes_at) return;
  draw_band(painter, team.kit.shirt, calm ? at_rest : seconds, calm ? forever : closes_at);
  if (calm || seconds < closes_at - opening_seconds)
    draw_headline(painter, font, "GOAL!", colours::gold, 3, calm ? at_rest : seconds);
}

void draw_score_banner(Painter& painter, const Font& font, const BySide<Team>& teams, const Snapshot& now,
                       std::string_view headline, double seconds) {
  const auto name = [&](Side side) { return name_within(teams[side], font, screen_width * 2 / 5); };
  draw_band(painter, colours::panel, seconds);
  draw_headline(painter, font, headline, silver, 1, seconds);
  draw_caption(painter, font,
               fmt::format("{}  {} - {}  {}", name(Side::Home), now.score.home, now.score.away, name(Side::Away)),
               colours::panel, seconds);
}

// It is higher than the others, to leave the picture to the close-ups.
void draw_winners_banner(Painter& painter, const Font& font, const Team& team, const Snapshot& now, double seconds) {
  constexpr int scale = 4;
  constexpr int lift = 20;
  const Side winner = *now.winner();
  const std::string words = name_within(team, font, screen_width / scale - 40) + " WIN!";
  std::string result = fmt::format("{} - {}", now.score[winner], now.score[other(winner)]);
  if (now.shootout)
    result = fmt::format("{} - {} ON PENALTIES", now.shootout->goals[winner], now.shootout->goals[other(winner)]);
  Turned lifted = enlarged(painter, {0, -lift}, 1);
  draw_band(lifted, team.kit.shirt, seconds);
  font.draw(lifted, words, {middle, band_middle - Font::height * scale / 2 - 2},
            {.colour = colours::gold.light,
             .lower = colours::gold.mid,
             .align = Align::Centre,
             .scale = scale,
             .outline = true});
  draw_caption(lifted, font, now.abandoned_by ? "MATCH ABANDONED" : result, team.kit.shirt, seconds);
}

void draw_full_time_banner(Painter& painter, const Font& font, const BySide<Team>& teams, const Snapshot& now,
                           double seconds, bool calm) {
  if (!winners_banner_is_up(now)) {
    draw_score_banner(painter, font, teams, now, "FULL TIME", calm ? at_rest : seconds / story::pace_for_showing(now));
    return;
  }
  draw_winners_banner(painter, font, teams[*now.winner()], now, calm ? at_rest : seconds);
}

// In the half that a person's side attacks, nudging towards the goal.
void draw_attack_hint(Painter& painter, const Font& font, const Team& team, int end, double seconds) {
  const std::string& name = team.short_name;
  const std::string words = end > 0 ? fmt::format("{} ATTACK →", name) : fmt::format("← {} ATTACK", name);
  const int width = font.width(words) + 14;
  const int nudge = whole(4 * std::abs(std::sin(seconds * 4)));
  const Box plate = centred({middle + end * (width / 2 + 3 + nudge), hint_middle}, {width, 15});
  draw_raised_plate(painter, plate, team.kit.shirt);
  font.draw(painter, words, {plate.left + 7, plate.top + 4}, {.outline = true});
}

void draw_attack_hints(Painter& painter, const Font& font, const BySide<Team>& teams, const Snapshot& now,
                       double seconds) {
  for (const Side side : both_sides) {
    const auto is_a_person = [&](const SeenPlayer& player) { return player.side == side && player.seat; };
    const int end = whole(now.attacks(side));
    if (std::ranges::any_of(now.players, is_a_person)) draw_attack_hint(painter, font, teams[side], end, seconds);
  }
}

}  // namespace

void draw_confetti(Painter& painter, const BySide<Team>& teams, const Snapshot& now, double seconds, Lens lens) {
  const auto close_up = lens == Lens::Wide ? std::nullopt : story::close_up_in(now);
  if (close_up && close_up->subject == story::Subject::Winners)
    draw_scraps(painter, teams[*now.winner()].kit, seconds + 0.5, close_up->zoom);
  if (now.phase == Phase::Goal && now.last_goal && (!close_up || close_up->subject == story::Subject::Scorer))
    draw_scraps(painter, teams[now.last_goal->side].kit, seconds, close_up ? close_up->zoom : 1);
}

bool winners_banner_is_up(const Snapshot& now) {
  return now.phase == Phase::FullTime && now.phase_age >= story::winners_seen_from && now.winner();
}

void draw_banners(Painter& painter, const Font& font, const BySide<Team>& teams, const Snapshot& now, double seconds,
                  const ViewOptions& options) {
  constexpr std::array after_half{"HALF TIME", "EXTRA TIME", "CHANGE ENDS", "PENALTIES"};
  constexpr int under_a_large_scoreboard = 48;
  const double age = options.calm ? at_rest : seconds;
  if (now.phase == Phase::KickOff) {
    Turned clear_of_it = enlarged(painter, {0, options.large ? under_a_large_scoreboard : 0}, 1);
    draw_attack_hints(clear_of_it, font, teams, now, age);
  }
  if (now.phase == Phase::Goal && now.last_goal)
    draw_goal_banner(painter, font, teams[now.last_goal->side], seconds, options.calm);
  if (now.phase == Phase::Break) draw_score_banner(painter, font, teams, now, after_half.at(now.half - 1), age);
  if (now.phase == Phase::FullTime) draw_full_time_banner(painter, font, teams, now, seconds, options.calm);
}

}  // namespace toepoke::view
