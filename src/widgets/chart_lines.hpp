// The lines that the tables of cups and careers are made of.
#pragma once

#include "competition/table.hpp"
#include "widgets/pen.hpp"

namespace toepoke::widgets {

constexpr int chart_line = 15;  // pixels from one line of a table to the next
constexpr int text_drop = 4;    // from the top of a line to the top of its letters

Box line_of(Box area, int line);

// What a line's words go on. One that is about people stands out.
void draw_ground(Pen& pen, Box line, bool people);

void draw_heading(Pen& pen, std::string_view title, Box line);

// With no standing, the columns' labels. Gives the room that is left.
Box draw_figures(Pen& pen, const Standing* standing, Box line);

}  // namespace toepoke::widgets
