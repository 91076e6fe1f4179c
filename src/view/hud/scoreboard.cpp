#include "match/referee/clock.hpp"
#include "view/hud/parts.hpp"
#include "view/paint/shapes.hpp"
#include "view/refereeing.hpp"
#include "view/times.hpp"

namespace toepoke::view {
namespace {

constexpr int left = 6;
constexpr int top = 6;
constexpr int height = 17;
constexpr int text_top = top + 5;

constexpr int team_width = 46;
constexpr int score_width = 46;
constexpr int clock_width = 66;

constexpr std::array halves{"1ST", "2ND", "ET1", "ET2"};

// The shirt goes at the outer end: `outwards` is -1 for the home side and 1 for the visitors.
void draw_team(Painter& painter, const Art& art, const Team& team, int middle, int outwards) {
  const Kit& kit = team.kit;
  draw_shirt(painter, art.props, kit, {middle + outwards * 15, top + 8});
  art.font.draw(painter, team.short_name, {middle - outwards * 6, text_top},
                {.lower = colours::steel.mid, .align = Align::Centre, .outline = true});
  painter.fill({middle - team_width / 2, top + height - 2, team_width, 2}, kit.shirt.mid);
}

void draw_score(Painter& painter, const Font& font, BySide<int> score, int middle) {
  const Box plate{middle - score_width / 2, top - 2, score_width, height + 4};
  draw_plate(painter, plate, colours::steel.light);
  painter.fill({plate.left, bottom_of(plate) - 2, plate.width, 2}, colours::steel.dark);
  painter.fill({middle - 3, top + 7, 6, 2}, colours::panel.dark);
  const int scale = std::max(score.home, score.away) < 10 ? 2 : 1;
  for (const Side side : both_sides) {
    const Pixel at{middle + (side == Side::Home ? -13 : 13), top + 8 - Font::height * scale / 2};
    font.draw(painter, std::to_string(score[side]), at,
              {.colour = colours::panel.dark, .align = Align::Centre, .scale = scale});
  }
}

// Nothing while it is the time that will end the match.
std::string in_place_of_the_clock(const MatchSetup& setup, const Snapshot& now) {
  if (now.shootout) return "PENALTIES";
  if (setup.party.next_goal_wins && now.half > 2) return "NEXT GOAL";
  return setup.has_clock ? "" : "FIRST TO " + std::to_string(setup.party.first_to);
}

void draw_clock(Painter& painter, const Font& font, const MatchSetup& setup, const Snapshot& now, int clock_left) {
  const Ramp& digits = now.seconds_left <= closing_seconds ? colours::red : colours::gold;
  painter.fill({clock_left, top + 1, clock_width, height - 1}, colours::ink);
  if (const std::string words = in_place_of_the_clock(setup, now); !words.empty()) {
    font.draw(painter, words, {clock_left + clock_width / 2, text_top},
              {.colour = colours::gold.mid, .align = Align::Centre});
    return;
  }
  font.draw(painter, clock_text(now.seconds_left), {clock_left + 20, text_top},
            {.colour = digits.light, .lower = digits.mid, .align = Align::Centre});
  font.draw(painter, halves.at(now.half - 1), {clock_left + clock_width - 4, text_top},
            {.colour = colours::concrete.light, .align = Align::Right});
}

// One for each player that a side has lost, hanging under its name.
void draw_red_cards(Painter& painter, const Snapshot& now, Side side, int middle) {
  for (int x = middle - team_width / 2 + 5; const SeenPlayer& player : now.players) {
    if (player.side != side || !player.sent_off) continue;
    draw_card(painter, {x, top + height + 3}, CardColour::Red, 1.3);
    x += 6;
  }
}

}  // namespace

Box scoreboard_area() { return {left, top, 2 * team_width + score_width + clock_width, height}; }

void draw_scoreboard(Painter& painter, const Art& art, const MatchSetup& setup, const BySide<Team>& teams,
                     const Snapshot& now) {
  const Box area = scoreboard_area();
  painter.fill({area.left + 2, area.top + 3, area.width, area.height}, {colours::ink, 130});
  draw_raised_plate(painter, area, colours::dark_panel);
  const int middle = left + team_width + score_width / 2;
  const int to_team = (score_width + team_width) / 2;
  draw_team(painter, art, teams.home, middle - to_team, -1);
  draw_team(painter, art, teams.away, middle + to_team, 1);
  draw_red_cards(painter, now, Side::Home, middle - to_team);
  draw_red_cards(painter, now, Side::Away, middle + to_team);
  draw_score(painter, art.font, now.score, middle);
  draw_clock(painter, art.font, setup, now, right_of(area) - clock_width);
}

}  // namespace toepoke::view
