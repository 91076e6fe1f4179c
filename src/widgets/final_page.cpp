#include "widgets/final_page.hpp"

#include <fmt/format.h>

#include "competition/verdicts.hpp"
#include "view/flags.hpp"
#include "view/kits/kit_choice.hpp"
#include "view/paint/shapes.hpp"
#include "widgets/chart_lines.hpp"
#include "widgets/cup_words.hpp"
#include "widgets/festivities.hpp"

namespace toepoke::widgets {

using namespace menu;

namespace {

constexpr int grass_top = 134;
constexpr int feet = 174;
constexpr int road_width = 200;
constexpr int plinth_top = 158;
constexpr int trophy_zoom = 4;

// Short enough for a line that also has a team and a score.
std::string brief_stage(const Competition& competition, int round) {
  const int to_go = competition.rounds() - 1 - round;
  return to_go > 2 ? round_name(competition, round) : std::string{words("Semi", "Quarter").at(to_go - 1)};
}

std::string brief_result(Side side, const Result& result) {
  return fmt::format("{}-{}{}", result.goals[side], result.goals[other(side)], result.penalties ? " pens" : "");
}

}  // namespace

FinalPage::FinalPage(const saves::Campaign& campaign, const MatchSetup& setup)
    : campaign_{campaign}, photo_{view::dressed(setup.teams, view::choose_strips(setup))} {}

void FinalPage::draw(Pen& pen, Tick age) const {
  const Competition& competition = campaign_.competition;
  const BySide<int> teams = competition.fixtures().back().team;
  draw_searchlights(pen.painter(), age);
  draw_flags(pen.painter(), {campaign_.entrants[teams.home].file.flag, campaign_.entrants[teams.away].file.flag},
             {40, 24}, 4, age);
  draw_grass(pen.painter(), grass_top);
  pen.painter().fill({0, gap.top - 6, view::screen_width, view::screen_height}, {colours::ink, 150});
  const bool world_cup = competition.format().kind == CompetitionKind::WorldCup;
  pen.write(world_cup ? "World cup" : "Knockout cup", {middle, 5}, body.width, central(plain, 2));
  pen.write("The final", {middle, 23}, body.width, central(heading, 5));

  view::draw_raised_plate(pen.painter(), {middle - 50, plinth_top + 10, 100, 10}, colours::red);
  view::draw_raised_plate(pen.painter(), {middle - 36, plinth_top, 72, 10}, white);
  trophy_.draw(pen, {middle, plinth_top + 2}, trophy_zoom);
  trophy_.glint(pen, {middle, plinth_top + 2}, trophy_zoom, age);
  for (const Side side : both_sides) {
    const int way = side == Side::Home ? -1 : 1;
    const Pixel line{middle + way * 184, feet};
    photo_.draw(pen, {.feet = line, .side = side, .most = 5, .facing = unit(Vec2{-1.0 * way, -1})}, age);
    draw_road(pen, teams[side],
              {middle + way * (body.width - road_width) / 2 - road_width / 2, gap.top, road_width, gap.height});
  }
}

void FinalPage::draw_road(Pen& pen, int team, Box area) const {
  const Competition& competition = campaign_.competition;
  const saves::Entrant& entrant = campaign_.entrants[team];
  const Box inside = view::grown(area, -5);
  pen.panel(area);
  pen.nameplate(entrant.team.name, {inside.left, inside.top, inside.width, 24}, entrant.team.kit.shirt);
  Box line{inside.left + 2, inside.top + 30, inside.width - 4, chart_line};
  pen.write("Their road", {line.left, line.top}, line.width, heading);
  pen.write(whose(entrant), {view::right_of(line), line.top}, line.width, aligned(heading, Align::Right));
  line.top += chart_line + 2;
  if (competition.rounds() == 1) pen.write("Straight to the final", {line.left, line.top}, line.width, quiet);
  for (int round = std::max(competition.group_rounds() - 1, 0); round + 1 < competition.rounds(); ++round) {
    draw_step(pen, team, round, line);
    line.top += chart_line + 2;
  }
}

void FinalPage::draw_step(Pen& pen, int team, int round, Box line) const {
  constexpr int stage_room = 58;
  const Competition& competition = campaign_.competition;
  const auto write = [&](const std::string& stage, const std::string& what, int indent, const std::string& figure) {
    pen.write(stage, {line.left, line.top}, stage_room, quiet);
    pen.write(what, {line.left + stage_room + indent, line.top}, line.width - stage_room - indent);
    pen.write(figure, {view::right_of(line), line.top}, line.width, aligned(plain, Align::Right));
  };
  const std::optional<int> place = tie_of(competition, team, round);
  if (!place) {
    const GroupFinish finish = group_finish_of(competition, team);
    write(group_name(finish.group), std::string{place_name(finish.place)}, 0, fmt::format("{} pts", finish.points));
    return;
  }
  const Fixture& tie = campaign_.fixture(*place);
  if (!tie.result) {
    write(brief_stage(competition, round), "Bye", 0, "");
    return;
  }
  const Side side = tie.side_of(team);
  const saves::Entrant& beaten = campaign_.entrants[tie.team[other(side)]];
  const std::string figure = brief_result(side, *tie.result);
  const int indent = view::flag_width + 5;
  const bool fits = stage_room + indent + pen.width(beaten.team.name + "  " + figure) <= line.width;
  view::draw_flag(pen.painter(), beaten.file.flag, {line.left + stage_room, line.top - 3});
  write(brief_stage(competition, round), fits ? beaten.team.name : beaten.team.short_name, indent, figure);
}

}  // namespace toepoke::widgets
