#include "widgets/cup_pages.hpp"

#include <fmt/format.h>

#include "view/flags.hpp"
#include "view/paint/shapes.hpp"
#include "widgets/cup_words.hpp"
#include "widgets/rows.hpp"

namespace toepoke::widgets {

using namespace menu;

namespace {

constexpr int lines_shown = 16;
constexpr int flag_room = 24;

TextStyle lettering(const saves::Entrant& entrant) { return entrant.people ? heading : plain; }

Box narrowed(Box area, int width) { return {area.left + (area.width - width) / 2, area.top, width, area.height}; }

struct Label {
  std::string team;
  std::string owners;
};

// The fullest that fits. The flag says which team it is, so a person's name is the last thing to be cut.
Label label_for(const Pen& pen, const saves::Entrant& entrant, int room, bool in_full) {
  const std::string& brief = entrant.team.short_name;
  const std::string& name = in_full ? entrant.team.name : brief;
  if (entrant.owners.empty()) return {pen.width(name) <= room ? name : brief};
  const std::string first = entrant.owners.front().title();
  for (const Label& label : {Label{name, entrant.names()}, {name, first}, {brief, first}, {"", first}}) {
    if (pen.width(label.team + "  " + label.owners) <= room) return label;
  }
  const Identity& who = entrant.owners.front();
  return {"", who.name.empty() ? fmt::format("P{}", who.marker + 1) : pen.font().fitted(first, room)};
}

void draw_team(Pen& pen, const saves::Entrant& entrant, Box room, const TextStyle& style, bool in_full = true) {
  const bool mirrored = style.align == Align::Right;
  const auto [team, owners] = label_for(pen, entrant, room.width - flag_room, in_full);
  const Pixel at{mirrored ? view::right_of(room) - flag_room : room.left + flag_room - (in_full ? 0 : 2),
                 room.top + text_drop};
  view::draw_flag(pen.painter(), entrant.file.flag,
                  {mirrored ? view::right_of(room) - view::flag_width - 1 : room.left + 1, room.top + 1});
  pen.write(team, at, room.width, style);
  if (owners.empty()) return;
  const int used = team.empty() ? 0 : pen.width(team + "  ");
  pen.write(owners, at + Pixel{mirrored ? -used : used, 0}, room.width,
            {.colour = colours::of_marker(entrant.owners.front().marker).light, .align = style.align});
}

void draw_standing(Pen& pen, const saves::Campaign& campaign, const Standing& standing, Box line, int indent) {
  const saves::Entrant& entrant = campaign.entrants[standing.team];
  draw_ground(pen, line, entrant.people);
  const Box room = draw_figures(pen, &standing, line);
  draw_team(pen, entrant, {room.left + indent, room.top, room.width - indent, room.height}, lettering(entrant),
            line.width >= 250);
}

std::string score_line(BySide<int> goals) { return fmt::format("{} - {}", goals.home, goals.away); }

std::string note_on(const Fixture& fixture) {
  if (!fixture.result) return "";
  if (const auto& kicks = fixture.result->penalties) return fmt::format("{}-{} on pens", kicks->home, kicks->away);
  return fixture.result->extra_time ? "Extra time" : "";
}

void draw_tie_in_bracket(Pen& pen, const saves::Campaign& campaign, const Fixture& tie, Box box) {
  view::draw_plate(pen.painter(), view::grown(box, 1),
                   tie.round + 1 == campaign.competition.rounds() ? colours::gold.mid : colours::panel.light);
  pen.painter().fill(box, colours::panel.dark);
  for (const Side side : both_sides) {
    const Box line = line_of(box, side == Side::Home ? 0 : 1);
    const int team = tie.team[side];
    draw_ground(pen, line, team != no_team && campaign.entrants[team].people);
    if (team == no_team) {
      if (tie.bye) draw_bye(pen, line);
      continue;
    }
    const bool beaten = tie.settled() && tie.winner() != team;
    const TextStyle style = beaten ? TextStyle{.colour = colours::concrete.light} : lettering(campaign.entrants[team]);
    draw_team(pen, campaign.entrants[team], {line.left, line.top, line.width - 16, line.height}, style,
              box.width > 100);
    if (!tie.result) continue;
    const std::string goals = fmt::format("{}{}", tie.result->goals[side], tie.result->penalties && !beaten ? "p" : "");
    pen.write(goals, {view::right_of(line) - 2, line.top + text_drop}, flag_room, aligned(style, Align::Right));
  }
}

}  // namespace

void draw_entrant(Pen& pen, const saves::Entrant& entrant, Box line) {
  draw_ground(pen, line, entrant.people);
  draw_team(pen, entrant, line, lettering(entrant));
}

void draw_bye(Pen& pen, Box line) {
  pen.write("Bye", {line.left + flag_room - 2, line.top + text_drop}, line.width, quiet);
}

void draw_groups(Pen& pen, const saves::Campaign& campaign, Box area) {
  constexpr int gap = 6;
  constexpr int height = (group_size + 1) * chart_line + 2 * gap;
  const Competition& competition = campaign.competition;
  const int across = competition.groups() > 6 ? 4 : 2;
  const int down = (competition.groups() + across - 1) / across;
  const int width = (area.width + gap) / across;
  const std::vector<int> through = competition.qualifiers();
  for (int group = 0; group < competition.groups(); ++group) {
    const Box box{area.left + group % across * width,
                  area.top + (area.height + 2 * gap - down * height) / 2 + group / across * height, width - gap,
                  height};
    draw_heading(pen, group_name(group), line_of(box, 0));
    draw_figures(pen, nullptr, line_of(box, 0));
    int place = 0;
    for (const Standing& standing : competition.table(group)) {
      const Box line = line_of(box, ++place);
      draw_standing(pen, campaign, standing, line, 5);
      const bool goes_through = standing.played() > 0 && std::ranges::count(through, standing.team) > 0;
      if (goes_through) pen.painter().fill({line.left, line.top, 3, line.height}, green.light);
    }
  }
}

void draw_league(Pen& pen, const saves::Campaign& campaign, int first_line, Box area) {
  const std::vector<Standing> table = campaign.competition.table(0);
  const int end = std::min(first_line + lines_shown, static_cast<int>(table.size()));
  area = narrowed(area, 480);
  draw_heading(pen, "Table", line_of(area, 0));
  draw_figures(pen, nullptr, line_of(area, 0));
  for (int place = first_line; place < end; ++place) {
    const Box line = line_of(area, place - first_line + 1);
    draw_standing(pen, campaign, table[place], line, 22);
    pen.write(std::to_string(place + 1), {line.left + 17, line.top + text_drop}, 16, aligned(quiet, Align::Right));
  }
  draw_scroll_arrows(pen, {view::right_of(area), area.top + 24, 20, area.height - 36}, first_line > 0,
                     end < std::ssize(table));
}

// The two halves close in on the final from either side.
void draw_bracket(Pen& pen, const saves::Campaign& campaign, Box area) {
  const Competition& competition = campaign.competition;
  const int rounds = competition.rounds() - competition.group_rounds();
  const int gap = rounds < 5 ? 14 : 6;
  const int pitch = std::min((area.width + gap) / (2 * rounds - 1), 160);
  const Pairings expected =
      competition.round() < competition.group_rounds() ? competition.ties_of_qualifiers() : Pairings{};
  const auto centre_of = [&](int round, int tie) {
    const int to_go = rounds - 1 - round;
    const int in_half = std::max((1 << to_go) / 2, 1);
    return Pixel{middle + (tie < in_half ? -to_go : to_go) * pitch,
                 area.top + area.height * (2 * (tie % in_half) + 1) / (2 * in_half)};
  };
  for (int round = 0; round < rounds; ++round) {
    const std::vector<int> ties = competition.fixtures_of(competition.group_rounds() + round);
    for (int tie = 0; tie < std::ssize(ties); ++tie) {
      const Pixel centre = centre_of(round, tie);
      if (round + 1 < rounds) {
        const Pixel next = centre_of(round + 1, tie / 2);
        const Colour colour = campaign.fixture(ties[tie]).settled() ? colours::gold.mid : colours::panel.light;
        view::draw_line(pen.painter(), centre, {next.x, centre.y}, colour);
        view::draw_line(pen.painter(), {next.x, centre.y}, next, colour);
      }
      Fixture shown = campaign.fixture(ties[tie]);
      if (round == 0 && !expected.empty()) shown.team = expected[tie];
      draw_tie_in_bracket(pen, campaign, shown, view::centred(centre, {pitch - gap, 2 * chart_line - 1}));
    }
  }
  if (!expected.empty()) pen.write("If the groups ended now", {middle, area.top + 8}, area.width, central(heading));
  pen.write("Final", centre_of(rounds - 1, 0) - Pixel{0, 34}, pitch, central(heading, pitch > 80 ? 2 : 1));
}

void draw_scorers(Pen& pen, const saves::Campaign& campaign, Box area) {
  std::vector<Scorer> scorers = top_scorers(campaign.competition.fixtures());
  scorers.resize(std::min<std::size_t>(scorers.size(), lines_shown));
  area = narrowed(area, 420);
  draw_heading(pen, scorers.empty() ? "Nobody has scored yet" : "Top scorers", line_of(area, 0));
  int place = 0;
  for (const Scorer& scorer : scorers) {
    const saves::Entrant& entrant = campaign.entrants[scorer.team];
    const Footballer& player = *std::ranges::find(entrant.team.squad, scorer.id, &Footballer::id);
    const Box line = line_of(area, ++place);
    draw_ground(pen, line, entrant.people);
    pen.write(std::to_string(scorer.goals), {line.left + 24, line.top + text_drop}, 24, aligned(heading, Align::Right));
    pen.write(player.name, {line.left + 36, line.top + text_drop}, 210, lettering(entrant));
    draw_team(pen, entrant, {line.left + 250, line.top, line.width - 250, line.height}, quiet);
  }
}

void draw_round(Pen& pen, const saves::Campaign& campaign, int round, const std::map<int, BySide<int>>& live,
                Box area) {
  constexpr int name_room = 170;
  constexpr int score_room = 26;  // either side of the middle
  area = narrowed(area, 560);
  draw_heading(pen, round_name(campaign.competition, round), line_of(area, 0));
  int lines = 0;
  for (const int place : campaign.competition.fixtures_of(round)) {
    const Fixture& fixture = campaign.fixture(place);
    if (fixture.bye) continue;
    const Box line = line_of(area, ++lines);
    const int top = line.top + text_drop;
    draw_ground(pen, line, campaign.people_in(place) != BySide<bool>{});
    for (const Side side : both_sides) {
      if (fixture.team[side] == no_team) continue;
      const saves::Entrant& entrant = campaign.entrants[fixture.team[side]];
      const bool home = side == Side::Home;
      draw_team(pen, entrant,
                {home ? middle - score_room - name_room : middle + score_room, line.top, name_room, line.height},
                aligned(lettering(entrant), home ? Align::Right : Align::Left));
    }
    const auto draw_score = [&](std::string_view score, const TextStyle& style) {
      pen.write(score, {middle, top}, 2 * score_room, central(style));
    };
    if (fixture.result) {
      draw_score(score_line(fixture.result->goals), {});
    } else if (live.contains(place)) {
      draw_score(score_line(live.at(place)), {.colour = green.light});
    } else {
      draw_score("v", quiet);
    }
    pen.write(note_on(fixture), {view::right_of(line) - 4, top}, 100, aligned(quiet, Align::Right));
    if (fixture.group && campaign.competition.groups() > 1) {
      pen.write(group_name(*fixture.group), {line.left + 4, top}, 60, quiet);
    }
  }
}

}  // namespace toepoke::widgets
