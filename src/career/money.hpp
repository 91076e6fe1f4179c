// What things cost and what a club earns, in thousands. Everything about doubles from one division to the next.
#pragma once

#include "career/world.hpp"

namespace toepoke::career {

// For a season. A squad costs the same in every mode, so one of few players pays each of them more.
int wage_of(const Pro& pro, const Club& club);
int wage_bill(const Club& club);

// The young and promising are worth most, and the old little.
int value_of(const Pro& pro, const Club& club);

int capacity_of(int ground);
// Those who would come, if there were room. A winning run and the rival bring more.
int fans_for(const World& world, int home, int away);
int gate_from(int crowd);

// Places count from 1, and rounds of the cup from 0.
int league_prize(int division, int place);
int bonus_for_the_aim(int division);
int cup_prize(int round);

// From the gate and a middling place, in a season.
int likely_income(const World& world, int club);

// At the end of a season the board takes half of whatever is over this.
int most_to_keep(int division);

int highest_level_of(Upgrade upgrade);
int cost_of(Upgrade upgrade, int level);  // to go up to that level
int upkeep_of(const Club& club);          // for a season

// Why it cannot be built, if it cannot.
std::optional<std::string> obstacle_to(const Club& club, Upgrade upgrade);
void build(Club& club, Upgrade upgrade);

// That week's part of a season's sum, so that the parts add up.
constexpr int part_for(int week, int sum) {
  return sum * (week + 1) / weeks_in_a_season - sum * week / weeks_in_a_season;
}

}  // namespace toepoke::career
