// A column of menu rows, with a ball beside the chosen one.
#pragma once

#include "widgets/pen.hpp"

namespace toepoke::widgets {

// A row with nothing but a label is a button, and its label is centred.
struct MenuRow {
  std::string label;
  std::string value;
  std::optional<double> gauge;  // from 0 to 1, in place of a value
  KeyCaps keys;                 // likewise
  bool turns = false;           // left and right change it
  bool starred = false;
  bool leads_on = false;  // the way forward, which stands out
};

enum class RowSize : std::uint8_t { Small, Medium, Large };

int height_of_rows(int count, RowSize size);

// Medium if that many fit in that height, and otherwise small.
RowSize size_to_fit(std::size_t count, int height);

// Which of a list's items is chosen. The list scrolls with the keys and not with the pointer, which would chase it.
struct Cursor {
  int chosen = 0;
  int scrolled_to = 0;

  void move_to(int item) { chosen = scrolled_to = item; }
};

// From the top of the area. If there are too many they scroll.
void draw_rows(Pen& pen, std::span<const MenuRow> rows, Cursor cursor, Box area, RowSize size);

// The first half on the left. They must all fit.
void draw_rows_in_two_columns(Pen& pen, std::span<const MenuRow> rows, Cursor cursor, Box area, RowSize size);

// Under a page's header. A click on one points at its number, counted from `first_item`.
void draw_tabs(Pen& pen, std::span<const std::string_view> names, int chosen, int first_item = 0);

// The first of `count` lines to show, when there is room for `shown`.
constexpr int first_in_view(int chosen, int count, int shown) {
  return std::max(std::min(chosen - shown / 2, count - shown), 0);
}

// Above and below an area, for lines that are out of view.
void draw_scroll_arrows(Pen& pen, Box area, bool more_above, bool more_below);

}  // namespace toepoke::widgets
