// A night's table.
#pragma once

#include <vector>

#include "people/night.hpp"

namespace toepoke::people {

struct Standing {
  std::vector<int> crew;
  Record record;
  int scored = 0;  // by their sides
  int conceded = 0;
  int goals = 0;  // their own
  int place = 1;  // which those who cannot be parted share
};

// Best first. A cup goes by who is still in it and then by wins, and the others by points, goal difference, goals
// scored and their own goals. In a rotation people may have had unequal turns, so each of those is for a match; and
// whoever has played under half as often as the busiest comes after the rest.
std::vector<Standing> table_of(const Night& night);

}  // namespace toepoke::people
