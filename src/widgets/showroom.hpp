// What the team editor shows a kit, a footballer and a flag on.
#pragma once

#include "match/clips/sheet.hpp"
#include "match/team.hpp"
#include "widgets/pen.hpp"

namespace toepoke::widgets {

struct Model {
  Kit kit;
  Look look;
  assets::Dress dress = assets::Dress::Outfield;
};

// On grass that goes by: a run with the ball, a shot, and round again.
void draw_runner(Pen& pen, const Sheet& sheet, const Model& model, Box lawn, int zoom);

// Standing, as large as there is room for.
void draw_sitter(Pen& pen, const Model& model, Box lawn);

// Each dot `zoom` pixels across, within an ink border.
void draw_large_flag(Painter& painter, const Flag& flag, Pixel top_left, int zoom);

// Out of five.
void draw_stars(Pen& pen, int stars, Pixel centre);

// What has been spent, and in red if it is too much.
void draw_budget(Pen& pen, int spent, int budget, Box bar);

}  // namespace toepoke::widgets
