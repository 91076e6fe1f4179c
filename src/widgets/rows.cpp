#include "widgets/rows.hpp"

#include "view/paint/shapes.hpp"

namespace toepoke::widgets {

using namespace menu;

namespace {

constexpr int gap = 4;

int plate_height(RowSize size) { return std::array{13, 17, 20}.at(static_cast<std::size_t>(size)); }

void draw_gauge(Painter& painter, double level, Pixel centre, bool chosen) {
  constexpr int cells = 10;
  constexpr int pitch = 8;
  const Box trough = view::centred(centre, {cells * pitch - 1, 7});
  const Ramp& full = chosen ? white : colours::gold;
  view::draw_plate(painter, trough, colours::ink);
  for (int cell = 0; cell < cells; ++cell) {
    const bool on = cell < view::whole(level * cells);
    painter.fill({trough.left + cell * pitch, trough.top, pitch - 1, 7}, on ? full.mid : colours::panel.dark);
    if (on) painter.fill({trough.left + cell * pitch, trough.top, pitch - 1, 2}, full.light);
  }
}

void draw_setting(Pen& pen, const MenuRow& row, int number, Box plate, bool chosen) {
  constexpr int arrow_room = 12;
  const int y = plate.top + plate.height / 2;
  const int top = y - view::Font::height / 2;
  // Values line up in a column, unless a long one needs some of the label's room.
  const int spare = std::min(plate.width * 2 / 5, plate.width - 2 * arrow_room - pen.width(row.value));
  const int label_room = std::max(spare, std::min(pen.width(row.label) + padding, plate.width * 3 / 5));
  const int value_room = plate.width - label_room - 2 * arrow_room;
  const int value_x = view::right_of(plate) - arrow_room - value_room / 2;
  pen.write(row.label, {plate.left + padding - 2, top}, label_room - padding,
            chosen ? TextStyle{.outline = true} : plain);
  pen.write(row.value, {value_x, top}, value_room, central(chosen ? TextStyle{.outline = true} : heading));
  pen.write(row.keys, {value_x - pen.width(row.keys) / 2, top});
  if (row.gauge) draw_gauge(pen.painter(), *row.gauge, {value_x, y}, chosen);
  if (!row.turns) return;
  for (const int way : {-1, 1}) {
    pen.hot_spot({view::centred({value_x + way * value_room / 2, y}, {2 * arrow_room, plate.height}), number,
                  way < 0 ? input::Nav::Left : input::Nav::Right});
  }
  if (!chosen) return;
  const int reach = value_room / 2 + 4 + pen.bob();
  pen.icon(Icon::Left, {value_x - reach, y}, white);
  pen.icon(Icon::Right, {value_x + reach, y}, white);
}

void draw_row(Pen& pen, const MenuRow& row, int number, Box plate, bool chosen, int scale) {
  pen.hot_spot({plate, number});
  const int y = plate.top + plate.height / 2;
  const Ramp& unchosen = row.leads_on ? green : colours::panel;
  pen.painter().fill({plate.left + 2, plate.top + 2, plate.width, plate.height}, {colours::ink, 110});
  view::draw_raised_plate(pen.painter(), plate, chosen ? lit : unchosen);
  if (row.value.empty() && !row.gauge && row.keys.empty()) {
    pen.write(row.label, {plate.left + plate.width / 2, y - view::Font::height * scale / 2}, plate.width - 2 * padding,
              central(chosen || row.leads_on ? TextStyle{.outline = true} : plain, scale));
  } else {
    draw_setting(pen, row, number, plate, chosen);
  }
  if (row.starred) pen.icon(Icon::Star, {view::right_of(plate) - 10, y}, colours::gold);
  if (chosen) pen.icon(Icon::Ball, {plate.left - 5 - pen.bob(), y}, white);
}

}  // namespace

int height_of_rows(int count, RowSize size) { return count * (plate_height(size) + gap) - gap; }

RowSize size_to_fit(std::size_t count, int height) {
  return height_of_rows(static_cast<int>(count), RowSize::Medium) <= height ? RowSize::Medium : RowSize::Small;
}

void draw_rows(Pen& pen, std::span<const MenuRow> rows, Cursor cursor, Box area, RowSize size) {
  const int pitch = plate_height(size) + gap;
  const int count = static_cast<int>(rows.size());
  const int shown = std::min(count, (area.height + gap) / pitch);
  const int first = first_in_view(cursor.scrolled_to, count, shown);
  for (int row = first; row < first + shown; ++row) {
    draw_row(pen, rows[row], row, {area.left, area.top + (row - first) * pitch, area.width, plate_height(size)},
             row == cursor.chosen, size == RowSize::Large ? 2 : 1);
  }
  area.height = height_of_rows(shown, size);
  draw_scroll_arrows(pen, area, first > 0, first + shown < count);
}

void draw_rows_in_two_columns(Pen& pen, std::span<const MenuRow> rows, Cursor cursor, Box area, RowSize size) {
  constexpr int gutter = 20;
  const int count = static_cast<int>(rows.size());
  const int each = (count + 1) / 2;
  const int width = (area.width - gutter) / 2;
  for (int row = 0; row < count; ++row) {
    const Box plate{area.left + row / each * (width + gutter), area.top + row % each * (plate_height(size) + gap),
                    width, plate_height(size)};
    draw_row(pen, rows[row], row, plate, row == cursor.chosen, size == RowSize::Large ? 2 : 1);
  }
}

void draw_tabs(Pen& pen, std::span<const std::string_view> names, int chosen, int first_item) {
  const auto count = static_cast<int>(names.size());
  const int pitch = std::min(92, body.width / count);
  for (int tab = 0; tab < count; ++tab) {
    const Box plate{middle + tab * pitch - count * pitch / 2 + 2, 39, pitch - 4, 13};
    pen.nameplate(names[tab], plate, tab == chosen ? lit : colours::panel);
    pen.hot_spot({plate, first_item + tab, input::Nav::None});
  }
}

void draw_scroll_arrows(Pen& pen, Box area, bool more_above, bool more_below) {
  const int x = area.left + area.width / 2;
  const auto draw_arrow = [&](Icon icon, input::Nav nav, int y, int way) {
    pen.icon(icon, {x, y + way * pen.bob()}, colours::gold);
    pen.hot_spot({view::centred({x, y}, {60, 8}), std::nullopt, nav});
  };
  if (more_above) draw_arrow(Icon::Up, input::Nav::Up, area.top - 4, -1);
  if (more_below) draw_arrow(Icon::Down, input::Nav::Down, view::bottom_of(area) + 4, 1);
}

}  // namespace toepoke::widgets
