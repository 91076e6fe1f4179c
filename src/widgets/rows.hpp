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

// From the top of the area. If there are too many they scroll, to keep the chosen one in view.
void draw_rows(Pen& pen, std::span<const MenuRow> rows, int chosen, Box area, RowSize size);

// The first of `count` lines to show, when there is room for `shown`.
constexpr int first_in_view(int chosen, int count, int shown) {
  return std::max(std::min(chosen - shown / 2, count - shown), 0);
}

// Above and below an area, for lines that are out of view.
void draw_scroll_arrows(Pen& pen, Box area, bool more_above, bool more_below);

}  // namespace toepoke::widgets
