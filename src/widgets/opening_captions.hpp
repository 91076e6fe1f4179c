// The words over the scenes before a kick-off. Each is given the age of its scene, in ticks.
#pragma once

#include "story/stagings.hpp"
#include "view/match_view.hpp"
#include "widgets/pen.hpp"

namespace toepoke::widgets {

// Who is playing, and where.
void draw_billing(Pen& pen, const BySide<Team>& teams, std::string_view occasion);

// The team, and under each of its players a number and a name. The view must just have drawn that staging.
void draw_line_up(Pen& pen, const view::MatchView& view, const story::Staging& staging, Side side);

// Under the team's name: the people who are playing for it.
void draw_people_on(Pen& pen, Side side, const Snapshot& kick_off);

// The coin, and once it is down who has won it. The hosts kick off whoever does, so visitors who win it choose ends.
void draw_toss(Pen& pen, const view::MatchView& view, Side winner, double age);

}  // namespace toepoke::widgets
