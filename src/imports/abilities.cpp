#include "imports/abilities.hpp"

#include <algorithm>
#include <numeric>

#include "core/scalar.hpp"
#include "match/side.hpp"

namespace toepoke::imports {
namespace {

// Our best nations average about 0.3 and our worst about -0.2. A top club averages a skill of 5 and the lowest 1.
constexpr double rating_for_no_skill = -0.6;
constexpr double rating_for_the_best = 0.7;
constexpr double ordinary_skill = 3.5;
constexpr std::size_t most_stars = 3;
constexpr double stands_out_by = 0.5;  // in skill, above the line-up's mean

constexpr std::array each_skill{&Skills::passing, &Skills::shooting, &Skills::heading,  &Skills::tackling,
                                &Skills::control, &Skills::speed,    &Skills::finishing};

// In SWOS's own files, mean skill rises with price in a nearly straight line.
double skill_for_a_price(int price) { return best_skill * ramp(price, 1, highest_price); }

// Nothing, if the file says nothing. A keeper's skills are never filled in.
std::optional<double> level_of(const ForeignPlayer& player) {
  double sum = 0;
  int given = 0;
  for (const auto skill : each_skill) {
    sum += (player.skills.*skill).value_or(0);
    given += (player.skills.*skill).has_value() ? 1 : 0;
  }
  if (player.role != Role::Keeper && given > 0) return sum / given;
  return player.price ? std::optional{skill_for_a_price(*player.price)} : std::nullopt;
}

double level_of_the_line_up(const std::vector<ForeignPlayer>& players) {
  double sum = 0;
  int known = 0;
  for (std::size_t slot = 0; slot < std::min<std::size_t>(players.size(), max_team_size); ++slot) {
    const std::optional<double> level = level_of(players[slot]);
    sum += level.value_or(0);
    known += level ? 1 : 0;
  }
  return known == 0 ? ordinary_skill : sum / known;
}

double rating_for(double skill) { return mix(rating_for_no_skill, rating_for_the_best, skill / best_skill); }

Ratings ratings_of(const ForeignPlayer& player, double level) {
  if (player.role == Role::Keeper) {
    const double all = rating_for(level);
    const double with_the_feet = rating_for(level / 2);
    return {all, all, all, with_the_feet, all, with_the_feet, with_the_feet, all};
  }
  const auto rated = [&](std::optional<int> skill) { return rating_for(skill ? *skill : level); };
  const auto& [passing, shooting, heading, tackling, control, speed, finishing] = player.skills;
  return {.pace = rated(speed),
          .agility = mix(rated(speed), rated(control), 0.5),
          .strength = mix(rated(heading), rated(tackling), 0.4),
          .control = rated(control),
          .passing = rated(passing),
          .shooting = mix(rated(shooting), rated(finishing), 0.5),
          .tackling = rated(tackling),
          .keeping = rating_for(level / 2)};
}

// Whichever suits the best of what that role is judged by.
Trait trait_for(const ForeignPlayer& player, const Ratings& ratings) {
  if (player.role == Role::Keeper) return Trait::SweeperKeeper;
  if (player.role == Role::Defender) return ratings.tackling >= ratings.passing ? Trait::HardMan : Trait::Playmaker;
  const bool striker = player.role == Role::Striker;
  const std::array<std::pair<double, Trait>, 3> claims{
      {{ratings.agility, Trait::Dribbler},
       striker ? std::pair{ratings.strength, Trait::TargetMan} : std::pair{ratings.passing, Trait::Playmaker},
       {rating_for(player.skills.shooting.value_or(0)), Trait::LongShot}}};
  return std::ranges::max(claims, {}, &std::pair<double, Trait>::first).second;
}

}  // namespace

std::vector<Ability> abilities_of(const std::vector<ForeignPlayer>& players) {
  const double usual = level_of_the_line_up(players);
  const auto level = [&](std::size_t slot) { return level_of(players[slot]).value_or(usual); };
  std::vector<Ability> abilities;
  for (std::size_t slot = 0; slot < players.size(); ++slot) {
    const ForeignPlayer& player = players[slot];
    const bool lacks_a_skill = std::ranges::any_of(each_skill, [&](auto skill) { return !(player.skills.*skill); });
    abilities.push_back({.ratings = ratings_of(player, level(slot)),
                         .guessed = player.role == Role::Keeper ? !player.price : lacks_a_skill});
  }

  std::vector<std::size_t> best(std::min<std::size_t>(players.size(), max_team_size));
  std::iota(best.begin(), best.end(), 0);
  std::ranges::stable_sort(best, std::greater{}, level);
  best.resize(std::min(best.size(), most_stars));
  for (const std::size_t slot : best) {
    if (level(slot) >= usual + stands_out_by) abilities[slot].trait = trait_for(players[slot], abilities[slot].ratings);
  }
  return abilities;
}

}  // namespace toepoke::imports
