#include "career/money.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "career/growth.hpp"
#include "core/scalar.hpp"

namespace toepoke::career {
namespace {

constexpr double lowest_wage_bill = 470;  // of a squad that is all as good as the bottom division's sides
constexpr int upkeep_share = 12;          // per cent of what was paid

int rounded(double value) { return static_cast<int>(std::lround(value)); }

double wage_at(double ability, const Club& club) {
  const double bottom = usual_strength(division_count - 1);
  const double divisions_up = (ability - bottom) / (usual_strength(division_count - 2) - bottom);
  return lowest_wage_bill / squad_sizes_of(club).usual * std::exp2(divisions_up);
}

int fans_in(int division) { return std::array{20'000, 7'000, 2'200, 520}.at(division); }

int prize_fund(int division) { return std::array{2400, 1100, 520, 260}.at(division); }

}  // namespace

int wage_of(const Pro& pro, const Club& club) { return std::max(rounded(wage_at(pro.ability(), club)), 1); }

int wage_bill(const Club& club) {
  int bill = 0;
  for (const Pro& pro : club.squad) bill += wage_of(pro, club);
  return bill;
}

int value_of(const Pro& pro, const Club& club) {
  const double seasons_left = mix(0.8, 3.2, ramp(pro.age, 35, 27));
  const double star = pro.trait == Trait::None ? 1 : 1.15;
  return std::max(rounded(wage_at(pro.ability() + pro.promise() / 2, club) * seasons_left * star), 1);
}

int capacity_of(int ground) { return std::array{600, 2'600, 8'500, 26'000}.at(ground); }

int fans_for(const World& world, int home, int away) {
  constexpr std::size_t remembered = 5;
  const Club& hosts = world.clubs[home];
  const std::string_view lately =
      std::string_view{hosts.run}.substr(hosts.run.size() - std::min(hosts.run.size(), remembered));
  const double mood = 1 + 0.07 * static_cast<double>(std::ranges::count(lately, 'W') - std::ranges::count(lately, 'L'));
  const double visitors = hosts.rival == away || world.division_of(away) < world.division_of(home) ? 1.4 : 1;
  return rounded(fans_in(world.division_of(home)) * mood * visitors);
}

// A big crowd is dearer to look after.
int gate_from(int crowd) { return rounded(2 * std::sqrt(crowd)); }

int league_prize(int division, int place) { return prize_fund(division) * (15 - place) / 10; }

int bonus_for_the_aim(int division) { return prize_fund(division) / 4; }

int cup_prize(int round) { return std::array{30, 60, 110, 200, 500}.at(round); }

int likely_income(const World& world, int club) {
  const int division = world.division_of(club);
  const int crowd = std::min(fans_in(division), capacity_of(world.clubs[club].level_of(Upgrade::Ground)));
  return (division_size - 1) * gate_from(crowd) + league_prize(division, division_size / 2);
}

int most_to_keep(int division) { return 2 * prize_fund(std::max(division - 1, 0)); }

int highest_level_of(Upgrade upgrade) { return upgrade == Upgrade::Ground ? 3 : 2; }

int cost_of(Upgrade upgrade, int level) {
  switch (upgrade) {
    case Upgrade::Ground: return std::array{400, 900, 1800}.at(level - 1);
    case Upgrade::Training:
    case Upgrade::Academy: return std::array{300, 1200}.at(level - 1);
    default: return std::array{150, 600}.at(level - 1);
  }
}

int upkeep_of(const Club& club) {
  int paid = 0;
  for (std::size_t upgrade = 0; upgrade < club.upgrades.size(); ++upgrade) {
    // The gate allows for the ground's.
    if (static_cast<Upgrade>(upgrade) == Upgrade::Ground) continue;
    for (int level = 1; level <= club.upgrades.at(upgrade); ++level)
      paid += cost_of(static_cast<Upgrade>(upgrade), level);
  }
  return paid * upkeep_share / 100;
}

std::optional<std::string> obstacle_to(const Club& club, Upgrade upgrade) {
  if (club.level_of(upgrade) == highest_level_of(upgrade)) return "It is as good as it gets.";
  const int cost = cost_of(upgrade, club.level_of(upgrade) + 1);
  if (cost > club.money) return fmt::format("You are {}k short.", cost - club.money);
  return std::nullopt;
}

void build(Club& club, Upgrade upgrade) {
  club.book(&Books::building, -cost_of(upgrade, ++club.upgrades.at(static_cast<std::size_t>(upgrade))));
}

}  // namespace toepoke::career
