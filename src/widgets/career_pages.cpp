#include "widgets/career_pages.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "career/money.hpp"
#include "career/news.hpp"
#include "view/flags.hpp"
#include "view/names.hpp"
#include "view/paint/shapes.hpp"
#include "widgets/chart_lines.hpp"
#include "widgets/tactics_board.hpp"
#include "workshop/flag_painting.hpp"

namespace toepoke::widgets {

using namespace menu;

namespace {

constexpr int crest_room = 24;

const char* form_in_words(int form) {
  if (form > 35) return "On fire";
  if (form > 12) return "In good form";
  return form < -20 ? "Out of form" : "Steady";
}

std::string outlook_of(const career::Pro& pro) {
  if (pro.promise() >= 2) return fmt::format("May reach {:.0f}", pro.ability() + pro.promise());
  return pro.age >= 30 ? "Slowing down" : "At the peak";
}

}  // namespace

CareerPages::CareerPages(const career::World& world, const assets::Palette& palette) : world_{world} {
  for (const career::Club& club : world.clubs)
    crests_.push_back(workshop::colours_of(club.colours.flag.value(), palette.cloth));
}

Model CareerPages::model_of(const career::Pro& pro, const career::Club& club, const assets::Palette& palette) {
  const catalogue::KitColours kit =
      pro.role == Role::Keeper ? club.colours.keeper_kit.value_or(catalogue::usual_keeper_colours()) : club.colours.kit;
  return {catalogue::kit_of(kit, palette), catalogue::look_of(pro.face, pro.boots, palette)};
}

void CareerPages::draw_club(Pen& pen, int club, Box room, Align align) const {
  const career::Club& it = world_.clubs[club];
  const bool mirrored = align == Align::Right;
  const bool fits = pen.width(it.colours.name) <= room.width - crest_room;
  view::draw_flag(pen.painter(), crests_[club],
                  {mirrored ? view::right_of(room) - view::flag_width - 1 : room.left + 1, room.top + 1});
  pen.write(fits ? it.colours.name : it.colours.short_name,
            {mirrored ? view::right_of(room) - crest_room : room.left + crest_room, room.top + text_drop}, room.width,
            aligned(it.people ? heading : plain, align));
}

void CareerPages::draw_table(Pen& pen, int division, int for_club, Box area) const {
  draw_heading(pen, career::division_name(division), line_of(area, 0));
  draw_figures(pen, nullptr, line_of(area, 0));
  for (int place = 1; const Standing& standing : world_.table(division)) {
    const Box line = line_of(area, place);
    draw_ground(pen, line, world_.clubs[standing.team].people);
    const Box room = draw_figures(pen, &standing, line);
    if (place <= (division == 0 ? 1 : career::going_up))
      pen.painter().fill({line.left, line.top, 3, line.height}, division == 0 ? colours::gold.mid : green.light);
    if (division + 1 < career::division_count && place > career::division_size - career::going_up)
      pen.painter().fill({line.left, line.top, 3, line.height}, colours::red.mid);
    pen.write(std::to_string(place++), {line.left + 7, line.top + text_drop}, 12, quiet);
    draw_club(pen, standing.team, {room.left + 17, room.top, room.width - 17, room.height});
    const bool has_room = pen.width(world_.clubs[standing.team].colours.name) + crest_room + 50 < room.width;
    if (standing.team == world_.clubs[for_club].rival && has_room)
      pen.write("Rival", {view::right_of(room), line.top + text_drop}, 40,
                {.colour = colours::red.light, .align = Align::Right});
  }
}

void CareerPages::draw_ties(Pen& pen, std::string_view title, std::span<const career::Tie> ties, Box area) const {
  constexpr int score_room = 24;
  const int centre = area.left + area.width / 2;
  const int name_room = area.width / 2 - score_room;
  draw_heading(pen, title, line_of(area, 0));
  for (int lines = 0; const career::Tie tie : ties) {
    const Box line = line_of(area, ++lines);
    const BySide<int> clubs = world_.clubs_in(tie);
    const std::optional<Result>& result = world_.fixture(tie).result;
    draw_ground(pen, line, world_.has_people(tie));
    if (clubs.home != no_team) draw_club(pen, clubs.home, {area.left, line.top, name_room, line.height}, Align::Right);
    if (clubs.away != no_team) draw_club(pen, clubs.away, {centre + score_room, line.top, name_room, line.height});
    pen.write(result ? fmt::format("{}-{}", result->goals.home, result->goals.away) : "v",
              {centre, line.top + text_drop}, 2 * score_room, central(result ? TextStyle{} : quiet));
    // Beside the winners of a shoot-out.
    if (result && result->penalties)
      pen.icon(Icon::Ball, {centre + (result->winner() == Side::Home ? -17 : 17), line.top + 7}, white);
  }
}

void CareerPages::draw_scorers(Pen& pen, int division, Box area) const {
  std::vector<std::pair<const career::Pro*, int>> scorers;
  for (const int club : world_.contests[division].clubs) {
    for (const career::Pro& pro : world_.clubs[club].squad) {
      if (pro.goals > 0) scorers.emplace_back(&pro, club);
    }
  }
  std::ranges::stable_sort(scorers, std::greater{}, [](const auto& it) { return it.first->goals; });
  draw_heading(pen, scorers.empty() ? "Nobody has scored yet" : "Top scorers", line_of(area, 0));
  for (int lines = 0; const auto& [pro, club] : scorers | std::views::take(area.height / chart_line - 1)) {
    const Box line = line_of(area, ++lines);
    draw_ground(pen, line, world_.clubs[club].people);
    pen.write(std::to_string(pro->goals), {line.left + 22, line.top + text_drop}, 22, aligned(heading, Align::Right));
    pen.write(pro->name, {line.left + 30, line.top + text_drop}, line.width - 90);
    draw_club(pen, club, {view::right_of(line) - 56, line.top, 56, line.height});
  }
}

void CareerPages::draw_honours(Pen& pen, int for_club, Box area) const {
  const auto column = [&](int lines, int left, int width) {
    return Box{area.left + left, line_of(area, lines).top, width, chart_line - 1};
  };
  draw_heading(pen, world_.honours.empty() ? "No season is over yet" : "Season", line_of(area, 0));
  if (world_.honours.empty()) return;
  for (const auto& [label, left] : {std::pair{"Champions", 60}, {"Cup", 200}, {"Top scorer", 350}, {"You", 490}})
    pen.write(label, {area.left + left, area.top + text_drop}, 120, {.outline = true});
  const int last = static_cast<int>(world_.honours.size());
  for (int season = last, lines = 1; season > 0 && lines < area.height / chart_line; --season, ++lines) {
    const career::Honours& honours = world_.honours[season - 1];
    const Box line = line_of(area, lines);
    draw_ground(pen, line, false);
    pen.write(std::to_string(season), {line.left + 8, line.top + text_drop}, 40, quiet);
    draw_club(pen, honours.tables.front().front(), column(lines, 60, 138));
    draw_club(pen, honours.cup_winner, column(lines, 200, 148));
    pen.write(fmt::format("{} {}", honours.top_scorer, honours.top_scorers_goals),
              {line.left + 350, line.top + text_drop}, 136);
    for (int division = 0; division < career::division_count; ++division) {
      const std::vector<int>& table = honours.tables.at(division);
      const auto place = static_cast<int>(std::ranges::find(table, for_club) - table.begin()) + 1;
      if (place <= career::division_size)
        pen.write(fmt::format("{} in {}", career::ordinal(place), career::division_name(division)),
                  {line.left + 490, line.top + text_drop}, 120, heading);
    }
  }
}

void CareerPages::draw_pro(Pen& pen, int club, const career::Pro& pro, Box area) const {
  constexpr int photo = 92;
  constexpr int spells_shown = 3;
  const career::Club& it = world_.clubs[club];
  pen.panel(area);
  draw_sitter(pen, model_of(pro, it, pen.art().palette), {area.left + 5, area.top + 5, 76, photo - 4});

  Pixel at{area.left + 90, area.top + 8};
  const auto say = [&](const std::string& words, const TextStyle& style = plain) {
    pen.write(pen.font().fitted(words, view::right_of(area) - at.x - 6), at, area.width, style);
    at.y += line_height;
  };
  const std::string absence = absence_of(condition_of(pro.fitness));
  say(fmt::format("{}, {}, {}", pro.name, name_of(pro.role, role_names), pro.age), heading);
  say(fmt::format("Ability {:.0f}. {}", pro.ability(), outlook_of(pro)));
  say(fmt::format("{}{}{}", form_in_words(pro.form), pro.trait == Trait::None ? "" : ". ", view::title_of(pro.trait)));
  say(fmt::format("Played {}, scored {}", pro.played, pro.goals));
  say(fmt::format("Wage {}, worth {}", money_in_words(career::wage_of(pro, it)),
                  money_in_words(career::value_of(pro, it))));
  say(absence.empty() ? "Energy" : absence, absence.empty() ? quiet : TextStyle{.colour = colours::red.light});
  if (absence.empty())
    draw_energy(pen.painter(), pro.fitness.tiredness / 100.0, {at.x + 48, at.y - line_height, 90, view::Font::height});

  draw_ratings(pen, "Ratings", pro.ratings(), {area.left + 2, area.top + photo + 2, area.width - 6, 122});
  at = {area.left + 8, area.top + photo + 130};
  for (const career::Spell& spell : pro.history | std::views::reverse | std::views::take(spells_shown)) {
    say(fmt::format("{}: played {}, scored {}", world_.clubs[spell.club].colours.name, spell.played, spell.goals),
        quiet);
  }
}

std::string money_in_words(int thousands) {
  const int size = std::abs(thousands);
  const char* const sign = thousands < 0 ? "-" : "";
  return size < 1000 ? fmt::format("{}{}k", sign, size) : fmt::format("{}{},{:03}k", sign, size / 1000, size % 1000);
}

}  // namespace toepoke::widgets
