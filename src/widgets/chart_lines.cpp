#include "widgets/chart_lines.hpp"

namespace toepoke::widgets {

using namespace menu;

namespace {

struct Column {
  const char* label;
  int (*figure)(const Standing&);
  bool essential = false;
};

constexpr std::array<Column, 8> columns{{{"P", [](const Standing& s) { return s.played(); }, true},
                                         {"W", [](const Standing& s) { return s.won; }},
                                         {"D", [](const Standing& s) { return s.drawn; }},
                                         {"L", [](const Standing& s) { return s.lost; }},
                                         {"F", [](const Standing& s) { return s.scored; }},
                                         {"A", [](const Standing& s) { return s.conceded; }},
                                         {"+/-", [](const Standing& s) { return s.goal_difference(); }, true},
                                         {"Pts", [](const Standing& s) { return s.points(); }, true}}};

}  // namespace

Box line_of(Box area, int line) { return {area.left, area.top + line * chart_line, area.width, chart_line - 1}; }

void draw_ground(Pen& pen, Box line, bool people) {
  pen.painter().fill(line, people ? view::Paint{marked_line} : view::Paint{colours::panel.dark, 240});
}

void draw_heading(Pen& pen, std::string_view title, Box line) {
  pen.painter().fill(line, colours::panel.light);
  pen.write(title, {line.left + 4, line.top + text_drop}, line.width, {.outline = true});
}

Box draw_figures(Pen& pen, const Standing* standing, Box line) {
  const bool narrow = line.width < 250;
  const int wide_pitch = line.width < 400 ? 21 : 30;
  line.width -= 4;
  for (auto column = columns.rbegin(); column != columns.rend(); ++column) {
    if (narrow && !column->essential) continue;
    const int pitch = column->essential ? std::max(wide_pitch, 25) : wide_pitch;
    const TextStyle style = standing && column != columns.rbegin() ? quiet : TextStyle{.outline = standing == nullptr};
    pen.write(standing ? std::to_string(column->figure(*standing)) : column->label,
              {view::right_of(line), line.top + text_drop}, pitch + 4, aligned(style, Align::Right));
    line.width -= pitch;
  }
  return line;
}

}  // namespace toepoke::widgets
