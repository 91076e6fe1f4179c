#include "career/world.hpp"

#include <algorithm>

namespace toepoke::career {

int World::division_of(int club) const {
  int division = 0;
  while (std::ranges::count(contests[division].clubs, club) == 0) ++division;
  return division;
}

std::vector<Standing> World::table(int division) const {
  std::vector<Standing> table = contests[division].competition.table(0);
  for (Standing& standing : table) standing.team = contests[division].clubs[standing.team];
  return table;
}

int World::place_of(int club) const {
  const std::vector<Standing> standings = table(division_of(club));
  return static_cast<int>(std::ranges::find(standings, club, &Standing::team) - standings.begin()) + 1;
}

const Fixture& World::fixture(Tie tie) const { return contests[tie.contest].competition.fixtures().at(tie.fixture); }

BySide<int> World::clubs_in(Tie tie) const {
  BySide<int> both = fixture(tie).team;
  for (const Side side : both_sides) {
    if (both[side] != no_team) both[side] = contests[tie.contest].clubs[both[side]];
  }
  return both;
}

BySide<bool> World::people_in(Tie tie) const {
  const BySide<int> both = clubs_in(tie);
  return {both.home != no_team && clubs[both.home].people, both.away != no_team && clubs[both.away].people};
}

std::vector<Tie> World::ties_of(int any_week) const {
  std::vector<Tie> ties;
  if (any_week >= weeks_in_a_season) return ties;
  const char kind = calendar[any_week];
  const auto round = static_cast<int>(std::ranges::count(calendar.substr(0, any_week), kind));
  for (int contest = 0; contest <= the_cup; ++contest) {
    if ((contest == the_cup) != (kind == 'C')) continue;
    for (const int place : contests[contest].competition.fixtures_of(round)) ties.push_back({contest, place});
  }
  return ties;
}

std::vector<Tie> World::due() const {
  std::vector<Tie> ties = ties_of(week);
  std::erase_if(ties, [this](Tie tie) { return fixture(tie).settled(); });
  return ties;
}

std::optional<Tie> World::tie_of(int club, int any_week) const {
  for (const Tie tie : ties_of(any_week)) {
    if (clubs_in(tie).home == club || clubs_in(tie).away == club) return tie;
  }
  return std::nullopt;
}

Random World::dice_for(Purpose purpose, int which) const {
  Random random{seed};
  for (const int part : {season, week, static_cast<int>(purpose), which}) random = Random{random.next() + part};
  return random;
}

std::uint64_t World::seed_for(Tie tie) const { return dice_for(Purpose::Match, clubs_in(tie).home).next() >> 32U; }

Contest league_of(std::vector<int> clubs) {
  return {std::move(clubs), Competition{{CompetitionKind::League, division_size, true}}};
}

Contest cup_of(std::vector<int> clubs) {
  return {std::move(clubs), Competition{{CompetitionKind::Knockout, club_count}}};
}

}  // namespace toepoke::career
