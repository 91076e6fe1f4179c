#include "widgets/cards.hpp"

#include <fmt/format.h>

#include "view/badges.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::widgets {

using namespace menu;

namespace {

constexpr int gutter = 12;
constexpr int badge_pitch = 19;

constexpr int result_width = 420;
constexpr int score_height = 34;
constexpr int most_scorer_lines = 5;
constexpr int people_width = 568;
constexpr int tallest_result = 284;
constexpr int part_gap = 4;

template <class Items>
int lines_in(const Items& items) {
  return static_cast<int>(items.size());
}

int width_of(const Pen& pen, const ControlsCard::Column& column) {
  int widest = lines_in(column.people) * badge_pitch;
  for (const KeyCaps& keys : column.keys) widest = std::max(widest, pen.width(keys));
  return widest;
}

void write_column(Pen& pen, const ControlsCard::Column& column, Pixel at, int row_height) {
  int x = at.x - (lines_in(column.people) - 1) * badge_pitch / 2;
  for (const Identity& who : column.people) {
    view::draw_badge(pen.painter(), pen.font(), who, {x, at.y + 1});
    x += badge_pitch;
  }
  for (const KeyCaps& keys : column.keys) {
    at.y += row_height;
    pen.write(keys, {at.x - pen.width(keys) / 2, at.y});
  }
}

// `outwards` is -1 for the home side and 1 for the visitors.
void write_team_result(Pen& pen, const ResultCard::Column& team, int outwards, int top, int scorer_lines) {
  constexpr int goals_width = 44;
  constexpr int name_width = result_width / 2 - goals_width - 5;
  constexpr int height = 27;
  const int goals_x = middle + outwards * (goals_width / 2 + 2);
  const int name_x = middle + outwards * (result_width - name_width) / 2;

  pen.nameplate(team.name, {name_x - name_width / 2, top, name_width, height}, team.shirt);
  view::draw_raised_plate(pen.painter(), {goals_x - goals_width / 2, top, goals_width, height}, white);
  pen.write(std::to_string(team.goals), {goals_x, top + 3}, goals_width,
            {.colour = colours::panel.dark, .align = Align::Centre, .scale = 3});

  const int scorers = lines_in(team.scorers);
  for (int line = 0; line < std::min(scorers, scorer_lines); ++line) {
    const bool overflows = line + 1 == scorer_lines && scorers > scorer_lines;
    pen.write(overflows ? fmt::format("+{} MORE", scorers - line) : team.scorers[line],
              {middle + outwards * result_width / 4, top + score_height + line * line_height},
              result_width / 2 - padding, central(heading));
  }
}

// Each side's bar grows out from the label, by its share of the two.
void write_statistic(Pen& pen, const ResultCard& card, const ResultCard::Statistic& statistic, int top) {
  constexpr int label_width = 104;
  constexpr int figure_width = 36;
  constexpr int bar_width = (result_width - label_width) / 2 - figure_width;
  pen.write(statistic.label, {middle, top}, label_width - padding, central(quiet));
  const int total = std::max(statistic.count.home + statistic.count.away, 1);
  for (const Side side : both_sides) {
    const int outwards = side == Side::Home ? -1 : 1;
    const Ramp& shirt = card.teams[side].shirt;
    const int length = bar_width * statistic.count[side] / total;
    view::Turned bar{
        pen.painter(), {middle + outwards * (label_width / 2 + figure_width), top + 1}, {outwards, 0}, {0, 1}};
    view::draw_plate(bar, {0, 0, bar_width, 5}, colours::panel.mid);
    bar.fill({0, 0, length, 5}, shirt.mid);
    bar.fill({0, 0, length, 2}, shirt.light);
    pen.write(fmt::format("{}{}", statistic.count[side], statistic.unit),
              {middle + outwards * (label_width + figure_width) / 2, top}, figure_width, central(plain));
  }
}

int scorer_lines_of(const ResultCard& card) {
  return std::min(std::max(lines_in(card.teams.home.scorers), lines_in(card.teams.away.scorers)), most_scorer_lines);
}

int note_height(const ResultCard& card) { return card.note.empty() ? 0 : line_height + 2; }
int people_height(const ResultCard& card) { return card.people.rows.empty() ? 0 : height_of(card.people) + part_gap; }

int height_without_scorers(const ResultCard& card) {
  return note_height(card) + score_height + people_height(card) + lines_in(card.statistics) * line_height +
         (card.next ? height_of(*card.next, people_width) : part_gap);
}

}  // namespace

bool fits_the_screen(const ResultCard& card) {
  return height_without_scorers(card) + scorer_lines_of(card) * line_height <= tallest_result;
}

Box draw_controls_card(Pen& pen, const ControlsCard& card) {
  constexpr int row_height = 14;
  const ControlsCard::Row headings{"With the ball", "Without it"};
  int keys_width = 0;
  for (const ControlsCard::Column& column : card.columns) keys_width += width_of(pen, column) + gutter;
  int with_width = pen.width(headings.with_ball);
  int without_width = pen.width(headings.without_ball);
  int across_width = 0;
  for (const auto& [with_ball, without_ball] : card.rows) {
    int& widest = without_ball.empty() ? across_width : with_width;
    widest = std::max(widest, pen.width(with_ball));
    without_width = std::max(without_width, pen.width(without_ball));
  }
  const int width = std::min(keys_width + std::max(with_width + gutter + without_width, across_width), body.width);
  const int height = (lines_in(card.rows) + 1) * row_height + padding + 1;
  const Box area{middle - width / 2 - padding, view::screen_height - 22 - height, width + 2 * padding, height};
  pen.panel(area);

  const int right = view::right_of(area) - padding;
  const int with_x = std::min(area.left + padding + keys_width, right);
  const int without_x = std::min(with_x + with_width + gutter, std::max(right - without_width, (with_x + right) / 2));
  const int first_top = area.top + 9;
  for (int line = 0; line <= lines_in(card.rows); ++line) {
    const auto& [with_ball, without_ball] = line == 0 ? headings : card.rows[line - 1];
    const int top = first_top + line * row_height;
    const TextStyle& style = line == 0 ? heading : plain;
    if (line % 2 == 1)
      pen.painter().fill({area.left + 2, top - 3, area.width - 4, row_height}, {colours::panel.mid, 150});
    pen.write(with_ball, {with_x, top}, (without_ball.empty() ? right : without_x - gutter) - with_x, style);
    pen.write(without_ball, {without_x, top}, right - without_x, style);
  }
  int x = area.left + padding;
  for (const ControlsCard::Column& column : card.columns) {
    write_column(pen, column, {x + width_of(pen, column) / 2, first_top}, row_height);
    x += width_of(pen, column) + gutter;
  }
  return area;
}

Box draw_result_card(Pen& pen, const ResultCard& card) {
  const int spare_lines = (tallest_result - height_without_scorers(card)) / line_height;
  const int scorer_lines = spare_lines < 2 && !fits_the_screen(card) ? 0 : std::min(scorer_lines_of(card), spare_lines);
  const Box area = pen.dialog(card.title, {card.people.rows.empty() ? result_width : people_width,
                                           height_without_scorers(card) + scorer_lines * line_height});
  pen.write(card.note, {middle, area.top}, area.width, central(plain));
  int top = area.top + note_height(card);
  write_team_result(pen, card.teams.home, -1, top, scorer_lines);
  write_team_result(pen, card.teams.away, 1, top, scorer_lines);
  top += score_height + scorer_lines * line_height + (card.next ? 0 : part_gap);

  if (!card.people.rows.empty()) {
    draw_people_table(pen, card.people, {area.left, top, area.width, height_of(card.people)});
    top += people_height(card);
  }
  for (const ResultCard::Statistic& statistic : card.statistics) {
    write_statistic(pen, card, statistic, top);
    top += line_height;
  }
  if (card.next) draw_next_up(pen, *card.next, {middle - people_width / 2, top}, people_width);
  return area;
}

}  // namespace toepoke::widgets
