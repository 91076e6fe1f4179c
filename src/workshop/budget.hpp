// A limit on how good a team may be, so that friends' teams are fair to one another.
#pragma once

#include "catalogue/team_document.hpp"

namespace toepoke::workshop {

struct Budget {
  int points;
  std::string_view name;
};
inline constexpr auto budgets = std::to_array<Budget>({{50, "Park"}, {130, "League"}, {260, "World class"}});

// Every rating above 50 costs its excess squared, over 100: one point for 60, nine for 80 and 25 for 100. A poor rating
// gives nothing back, so neither hopeless substitutes nor a striker who cannot tackle pay for a star.
int cost_of(const catalogue::TeamDocument& team);

// Brings every rating above 50 down in proportion, if the team is over its budget.
void fit_to_budget(catalogue::TeamDocument& team);

}  // namespace toepoke::workshop
