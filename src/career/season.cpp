#include "career/season.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "assets/stadium_file.hpp"
#include "career/growth.hpp"
#include "career/market.hpp"
#include "career/money.hpp"
#include "career/news.hpp"
#include "catalogue/formation_file.hpp"
#include "catalogue/match_options.hpp"
#include "competition/selection.hpp"
#include "core/file_error.hpp"

namespace toepoke::career {
namespace {

constexpr std::size_t margins_remembered = 4;

int size_of(assets::Stands stands) {
  using enum assets::Stands;
  if (stands == Park || stands == Shed) return stands == Park ? 0 : 1;
  return stands == Boxes || stands == Tiers ? 3 : 2;
}

// A stadium of the size that the club has built: its own if that fits, and otherwise always the same other one.
std::string ground_of(const Club& club, std::span<const assets::Stadium> stadiums) {
  return std::ranges::max_element(
             stadiums, {},
             [&](const assets::Stadium& it) {
               const bool fits =
                   it.hosts <= assets::Hosts::Named && size_of(it.stands) == club.level_of(Upgrade::Ground);
               return std::tuple{fits, it.id == club.colours.stadium, Random::named(club.id + it.id).next()};
             })
      ->id;
}

void play_their_part(World& world, int club, Side side, const MatchReport& report) {
  Club& it = world.clubs[club];
  Random random = world.dice_for(World::Purpose::Aftermath, club);
  const BySide<int>& goals = report.result.goals;
  const std::optional<Side> winner = report.result.winner();
  it.run += "LDW"[1 + (winner == side ? 1 : 0) - (winner == other(side) ? 1 : 0)];
  for (Pro& pro : it.squad) {
    const Performance* const played = report.of(side, pro.id);
    const int mark = played ? mark_for(*played, pro.role, goals[side], goals[other(side)]) : 0;
    const Fitness before =
        std::exchange(pro.fitness, after_a_match(pro.fitness, played, random, it.level_of(Upgrade::Physio)));
    pro.form = (2 * pro.form + mark) / 3;
    learn(pro, played, it.level_of(Upgrade::Training));
    if (!played) continue;
    pro.marks += mark;
    ++pro.played;
    ++pro.history.back().played;
    pro.goals += played->goals;
    pro.history.back().goals += played->goals;
    report_mishap(world, club, pro, before);
  }
}

// A cup tie's gate is shared.
void take_the_gate(World& world, Tie tie) {
  const BySide<int> clubs = world.clubs_in(tie);
  Club& hosts = world.clubs[clubs.home];
  const int gate =
      gate_from(std::min(fans_for(world, clubs.home, clubs.away), capacity_of(hosts.level_of(Upgrade::Ground))));
  const int visitors_share = tie.contest == the_cup ? gate / 2 : 0;
  hosts.book(&Books::gate, gate - visitors_share);
  world.clubs[clubs.away].book(&Books::gate, visitors_share);
}

int aim_for(int division, int rank) {
  if (rank == 1 && division == 0) return 1;
  if (rank <= going_up) return going_up;
  return rank <= division_size / 2 + 1 ? division_size / 2 : division_size - going_up;
}

// Other people come first, and then the old rival, and then whoever is nearest in strength.
int rival_for(const World& world, int club, const std::vector<int>& division) {
  const Club& it = world.clubs[club];
  return *std::ranges::min_element(division, {}, [&](int other) {
    const Club& them = world.clubs[other];
    return std::tuple{other == club, !(it.people && them.people), other != it.rival,
                      std::abs(them.strength() - it.strength())};
  });
}

}  // namespace

GameSetup setup_for(const World& world, Tie tie, PlayedBy played_by, const catalogue::DataFiles& files) {
  const BySide<bool> people = played_by == PlayedBy::People ? world.people_in(tie) : BySide<bool>{};
  const BySide<int> clubs = world.clubs_in(tie);
  catalogue::MatchOptions options{
      .mode = world.rules.mode, .minutes = world.rules.minutes, .knockout = tie.contest == the_cup};
  options.night = options.knockout;
  for (const Side side : both_sides) {
    if (!people[side] && people[other(side)]) options.level[side] = world.rules.level;
    options.handicap[side] = world.clubs[clubs[side]].handicap;
  }
  GameSetup setup = catalogue::load_setup(options, files);
  setup.match.is_final = world.contests[tie.contest].competition.is_final(tie.fixture);
  for (const Side side : both_sides) {
    const Club& club = world.clubs[clubs[side]];
    if (!catalogue::suits(club.formation, setup.match.mode))
      throw FileError{fmt::format("the sides of '{}' have changed since this career began; put its file back as it was",
                                  world.rules.mode)};
    Team team = team_of(club, files.palette());
    if (!people[side]) pick_fit_side(team, club.fitness());
    setup.match.teams[side] = ready_to_play(team, club.fitness());
  }
  setup.match.teams.home.stadium = ground_of(world.clubs[clubs.home], files.stadiums());
  return setup;
}

void record(World& world, Tie tie, const MatchReport& report) {
  const BySide<int> clubs = world.clubs_in(tie);
  take_the_gate(world, tie);
  world.contests[tie.contest].competition.record(tie.fixture, report.result);
  for (const Side side : both_sides) play_their_part(world, clubs[side], side, report);
  if (const std::optional<Side> winner = report.result.winner(); winner && tie.contest == the_cup)
    world.clubs[clubs[*winner]].book(&Books::prizes, cup_prize(world.fixture(tie).round));
  report_match(world, tie, report);
}

void end_week(World& world) {
  for (int club = 0; club < club_count; ++club) {
    Club& it = world.clubs[club];
    it.book(&Books::wages, -part_for(world.week, wage_bill(it)));
    it.book(&Books::building, -part_for(world.week, upkeep_of(it)));
    if (world.tie_of(club, world.week)) continue;
    for (Pro& pro : it.squad) pro.fitness = after_a_rest(pro.fitness);
  }
  if (calendar[world.week] == 'L') report_tables(world);
  go_to_press(world);
  if (++world.week == halfway) open_window(world);
}

void begin_season(World& world, const std::array<std::vector<int>, division_count>& divisions) {
  world.week = 0;
  world.contests.clear();
  Random random = world.dice_for(World::Purpose::Draw);
  for (int division = 0; division < division_count; ++division) {
    std::vector<int> clubs = divisions.at(division);
    std::ranges::stable_sort(clubs, std::greater{}, [&](int club) { return world.clubs[club].strength(); });
    for (int rank = 1; const int club : clubs) {
      world.clubs[club].aim = aim_for(division, rank++);
      world.clubs[club].rival = rival_for(world, club, clubs);
    }
    random.shuffle(std::span{clubs});
    world.contests.push_back(league_of(clubs));
  }
  std::vector<int> everyone(club_count);
  std::iota(everyone.begin(), everyone.end(), 0);
  random.shuffle(std::span{everyone});
  world.contests.push_back(cup_of(everyone));
}

void note_margin(World& world, int goals_ahead) {
  world.margins.push_back(goals_ahead);
  if (world.margins.size() > margins_remembered) world.margins.erase(world.margins.begin());
}

int level_to_suggest(const World& world) {
  constexpr int one_sided = 10;  // goals over those matches
  if (world.margins.size() < margins_remembered) return 0;
  const int sum = std::accumulate(world.margins.begin(), world.margins.end(), 0);
  if (sum >= one_sided && std::ranges::min(world.margins) > 0) return 1;
  return sum <= 2 - one_sided && std::ranges::max(world.margins) < 0 ? -1 : 0;
}

}  // namespace toepoke::career
