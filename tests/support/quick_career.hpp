// A career whose matches are settled by dice, for tests of its rules that need many seasons.
#pragma once

#include <cmath>

#include "career/founding.hpp"
#include "career/market.hpp"
#include "career/season.hpp"
#include "competition/selection.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {

// With the Reds at the bottom for people, or else with none.
inline career::World new_world(std::uint64_t seed, bool with_people = true, const career::Rules& rules = {}) {
  std::vector<catalogue::TeamFile> peoples;
  if (with_people)
    peoples.push_back(
        catalogue::read_team_file(game_files().read(catalogue::FileKind::Team, "reds"), "reds", game_files()));
  return career::found_world(rules, peoples, {}, seed, game_files());
}
constexpr int our_club = career::club_count - 1;

// About as often as in the real game, the better side wins.
inline MatchReport settled_by_dice(const career::World& world, career::Tie tie) {
  constexpr int chances = 12;
  Random random{world.seed_for(tie)};
  BySide<Team> teams;
  for (const Side side : both_sides) {
    const career::Club& club = world.clubs[world.clubs_in(tie)[side]];
    teams[side] = career::team_of(club, game_files().palette());
    pick_fit_side(teams[side], club.fitness());
  }
  MatchReport report;
  for (const Side side : both_sides) {
    std::vector<Performance>& played = report.performances[side];
    for (std::size_t slot = 0; slot < teams[side].formation.size(); ++slot) {
      const bool in_goal = teams[side].formation[slot].role == Role::Keeper;
      played.push_back(
          {teams[side].squad[slot].id, 100, in_goal, 0, in_goal ? 0 : 1, 6, in_goal ? 0 : 2, in_goal ? 3 : 0});
    }
    for (int chance = 0; chance < chances; ++chance) {
      if (!random.chance(0.175 * std::exp(overall(teams[side]) - overall(teams[other(side)])))) continue;
      Performance& scorer = played[played.size() - 1 - random.below(3)];
      ++scorer.goals;
      ++report.result.goals[side];
      report.result.scorers[side].push_back(scorer.id);
    }
  }
  if (tie.contest == career::the_cup && !report.result.winner())
    report.result.penalties = random.chance(0.5) ? BySide<int>{4, 3} : BySide<int>{3, 4};
  return report;
}

inline void roll_week(career::World& world) {
  career::close_window(world);
  for (const career::Tie tie : world.due()) career::record(world, tie, settled_by_dice(world, tie));
  career::end_week(world);
}

inline void roll_until_week(career::World& world, int week = career::weeks_in_a_season) {
  while (world.week < week) roll_week(world);
}

}  // namespace toepoke::testing
