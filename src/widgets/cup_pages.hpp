// The pages of a competition's wall chart. Teams that people play are lettered in gold.
#pragma once

#include <map>

#include "saves/campaign.hpp"
#include "widgets/chart_lines.hpp"

namespace toepoke::widgets {

// Each fills one line of a table.
void draw_entrant(Pen& pen, const saves::Entrant& entrant, Box line);
void draw_bye(Pen& pen, Box line);

// Each fills `area`, which should be as wide as a page and have room for a heading and sixteen lines.
void draw_groups(Pen& pen, const saves::Campaign& campaign, Box area);
void draw_league(Pen& pen, const saves::Campaign& campaign, int first_line, Box area);
void draw_bracket(Pen& pen, const saves::Campaign& campaign, Box area);
void draw_scorers(Pen& pen, const saves::Campaign& campaign, Box area);

// `live` has the scores of the fixtures that are being played.
void draw_round(Pen& pen, const saves::Campaign& campaign, int round, const std::map<int, BySide<int>>& live, Box area);

}  // namespace toepoke::widgets
