#include "widgets/people_table.hpp"

#include <algorithm>
#include <numeric>

#include "view/paint/shapes.hpp"
#include "widgets/rows.hpp"

namespace toepoke::widgets {

using namespace menu;

namespace {

constexpr int heading_height = 13;
constexpr int place_room = 18;
constexpr int between_room = 30;
constexpr int column_gap = 9;

std::vector<int> column_widths(const Pen& pen, const PeopleTable& table) {
  std::vector<int> widths;
  for (std::size_t column = 0; column < table.headings.size(); ++column) {
    int widest = std::max(pen.width(table.headings[column]), pen.width("00"));
    for (const PeopleTable::Row& row : table.rows) {
      if (!row.figures.empty()) widest = std::max(widest, pen.width(row.figures.at(column)));
    }
    widths.push_back(widest + column_gap);
  }
  return widths;
}

void write_figures(Pen& pen, const std::vector<std::string>& figures, const std::vector<int>& widths, Pixel right,
                   const TextStyle& style, const TextStyle& last) {
  for (std::size_t column = figures.size(); column-- > 0;) {
    pen.write(figures[column], right - Pixel{widths[column] / 2, 0}, widths[column],
              central(column + 1 == figures.size() ? last : style));
    right.x -= widths[column];
  }
}

void draw_people(Pen& pen, const PeopleTable& table, const PeopleTable::Row& row, Pixel left) {
  const int top = left.y - view::Font::height / 2;
  if (row.shirt)
    view::draw_raised_plate(pen.painter(), view::centred(left + Pixel{place_room / 2, 0}, {8, 11}), *row.shirt);
  pen.write(row.place, {left.x + place_room / 2, top}, place_room, central(quiet));
  left.x += place_room;
  for (const Likeness& person : row.people) {
    if (&person != row.people.data())
      pen.write(table.between_two, {left.x - between_room / 2, top}, between_room, central(quiet));
    draw_person(pen, person, left, row.faded ? TextStyle{.colour = colours::concrete.light} : plain);
    left.x += person_width + between_room;
  }
  if (row.starred) pen.icon(Icon::Star, {left.x - between_room + 6, left.y}, colours::gold);
}

}  // namespace

int height_of(const PeopleTable& table) { return heading_height + static_cast<int>(table.rows.size()) * person_height; }

void draw_people_table(Pen& pen, const PeopleTable& table, Box area, int first) {
  const std::vector<int> widths = column_widths(pen, table);
  const auto count = static_cast<int>(table.rows.size());
  const int shown = std::min(count - first, (area.height - heading_height) / person_height);
  const auto line_of = [&](int line) {
    return Box{area.left, area.top + heading_height + line * person_height, area.width, person_height};
  };

  // All of the grounds come first, since a badge or a tall head stands out of its line.
  pen.painter().fill({area.left, area.top, area.width, heading_height - 1}, colours::panel.light);
  bool pale = true;
  for (int line = 0; line < shown; ++line) {
    const PeopleTable::Row& row = table.rows[first + line];
    pale = pale == row.continues;
    const Colour ground = pale ? mix(colours::panel.dark, colours::panel.mid, 0.6) : colours::panel.dark;
    pen.painter().fill(line_of(line), row.starred ? marked_line : ground);
  }

  const int right = view::right_of(area) - 2;
  const int figures_width = std::accumulate(widths.begin(), widths.end(), 0);
  pen.write(table.title, {area.left + 4, area.top + 3}, area.width - figures_width - 4,
            {.colour = colours::gold.light, .outline = true});
  write_figures(pen, table.headings, widths, {right, area.top + 3}, {.outline = true}, {.outline = true});
  for (int line = 0; line < shown; ++line) {
    const PeopleTable::Row& row = table.rows[first + line];
    const int y = line_of(line).top + person_height / 2;
    draw_people(pen, table, row, {area.left, y});
    write_figures(pen, row.figures, widths, {right, y - view::Font::height / 2}, plain, heading);
  }
  area.height = heading_height + shown * person_height;
  draw_scroll_arrows(pen, area, first > 0, first + shown < count);
}

}  // namespace toepoke::widgets
