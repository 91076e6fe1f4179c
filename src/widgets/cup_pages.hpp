// The pages of a competition's wall chart. Teams that people play are lettered in gold.
#pragma once

#include <map>

#include "saves/campaign.hpp"
#include "widgets/pen.hpp"

namespace toepoke::widgets {

std::string_view title_of(CompetitionKind kind);

// As in "Group match 2" or "Semi-finals".
std::string round_name(const Competition& competition, int round);

// The same, but all the rounds of the groups are one stage.
std::string stage_name(const Competition& competition, int round);

std::string group_name(int group);
std::string_view place_name(int place);  // in a group, from 0

// As in "Won 2-1 in extra time", of a tie that has a winner.
std::string result_for(Side side, const Result& result);

// "CPU", "Yours", a name, or how many people.
std::string whose(const saves::Entrant& entrant);

constexpr int chart_line = 15;  // pixels from one line of a table to the next

// Each fills one line of a table.
Box line_of(Box area, int line);
void draw_ground(Pen& pen, Box line, bool people);
void draw_heading(Pen& pen, std::string_view title, Box line);
void draw_entrant(Pen& pen, const saves::Entrant& entrant, Box line);
void draw_bye(Pen& pen, Box line);

// With no standing, the columns' labels. Gives the room that is left.
Box draw_figures(Pen& pen, const Standing* standing, Box line);

// Each fills `area`, which should be as wide as a page and have room for a heading and sixteen lines.
void draw_groups(Pen& pen, const saves::Campaign& campaign, Box area);
void draw_league(Pen& pen, const saves::Campaign& campaign, int first_line, Box area);
void draw_bracket(Pen& pen, const saves::Campaign& campaign, Box area);
void draw_scorers(Pen& pen, const saves::Campaign& campaign, Box area);

// `live` has the scores of the fixtures that are being played.
void draw_round(Pen& pen, const saves::Campaign& campaign, int round, const std::map<int, BySide<int>>& live, Box area);

}  // namespace toepoke::widgets
