// Two tables that are drawn over a match, from plain text: the controls, and the score with its statistics.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "match/side.hpp"
#include "widgets/next_up.hpp"
#include "widgets/pen.hpp"
#include "widgets/people_table.hpp"

namespace toepoke::widgets {

struct ControlsCard {
  struct Row {
    std::string with_ball;
    std::string without_ball;  // when this is empty, `with_ball` may run across both columns
  };
  // People whose buttons look alike share one.
  struct Column {
    std::vector<Identity> people;
    std::vector<KeyCaps> keys;  // for each row
  };

  std::vector<Row> rows;  // up to seven leave the centre spot in view at a kick-off
  std::vector<Column> columns;
};

struct ResultCard {
  struct Column {
    std::string name;
    Ramp shirt;
    int goals = 0;
    std::vector<std::string> scorers;  // one to a line; a long list ends in "+3 MORE"
  };
  struct Statistic {
    std::string label;
    BySide<int> count;
    std::string unit;
  };

  std::string title;
  BySide<Column> teams;
  std::string note;                   // such as the score of a shoot-out
  std::vector<Statistic> statistics;  // there is room for twelve
  PeopleTable people;                 // these two only at the end of a match that people have played
  std::optional<NextUp> next;
};

// With all of its scorers' lines. If not, it gives up some of those.
bool fits_the_screen(const ResultCard& card);

// Each gives the area that it covers. The first is wide and low, and stands just above a footer.
Box draw_controls_card(Pen& pen, const ControlsCard& card);
Box draw_result_card(Pen& pen, const ResultCard& card);

}  // namespace toepoke::widgets
