// Who plays next.
#pragma once

#include <optional>

#include "people/night.hpp"

namespace toepoke::people {

constexpr int longest_stay = 3;  // wins in a row, after which the winners come off too

// With that many pads, and those who are here.
int people_a_side(const Night& night, int pads);

// Nothing if no match can be made. The same night and pads always give the same one.
std::optional<LineUp> next_line_up(const Night& night, int pads);

}  // namespace toepoke::people
