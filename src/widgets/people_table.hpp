// A table with people down its left and figures on its right: a match's, a night's, or the record of their rivalries.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "widgets/likeness.hpp"

namespace toepoke::widgets {

struct PeopleTable {
  struct Row {
    std::vector<Likeness> people;      // one, or two side by side
    std::vector<std::string> figures;  // for each column, or none
    std::string place;
    std::optional<Ramp> shirt;  // in place of that
    bool starred = false;
    bool faded = false;
    bool continues = false;  // the row above, and is not ruled off from it
  };

  std::vector<std::string> headings;  // the last is the one that matters
  std::vector<Row> rows;
  std::string between_two = "v";
  std::string title;  // over the people
};

int height_of(const PeopleTable& table);

// As many rows as there is room for, from `first`.
void draw_people_table(Pen& pen, const PeopleTable& table, Box area, int first = 0);

}  // namespace toepoke::widgets
