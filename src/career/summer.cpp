// What happens between two seasons.
#include <algorithm>

#include <fmt/format.h>

#include "career/growth.hpp"
#include "career/market.hpp"
#include "career/money.hpp"
#include "career/news.hpp"
#include "career/season.hpp"
#include "competition/selection.hpp"

namespace toepoke::career {
namespace {

constexpr int most_stars = 3;  // at one club
constexpr int matches_to_be_noticed = 8;

Honours honours_of(const World& world) {
  Honours honours;
  for (int division = 0; division < division_count; ++division) {
    for (const Standing& standing : world.table(division)) honours.tables.at(division).push_back(standing.team);
  }
  honours.cup_winner = world.contests[the_cup].winner();
  for (const int club : honours.tables.front()) {
    const Pro& best = *std::ranges::max_element(world.clubs[club].squad, {}, &Pro::goals);
    if (best.goals <= honours.top_scorers_goals) continue;
    honours.top_scorer = best.name;
    honours.top_scorers_goals = best.goals;
  }
  return honours;
}

void pay_and_judge(World& world, int club, int division, int place) {
  Club& it = world.clubs[club];
  const bool met = place <= it.aim;
  const int prize = league_prize(division, place) + (met ? bonus_for_the_aim(division) : 0);
  it.books = {};
  it.book(&Books::prizes, prize);

  const bool up = division > 0 && place <= going_up;
  const bool down = division + 1 < division_count && place > division_size - going_up;
  std::string verdict = "finish " + ordinal(place);
  if (up || down) verdict = fmt::format("go {} to {}", up ? "up" : "down", division_name(division + (up ? -1 : 1)));
  if (place == 1)
    verdict = division == 0 ? "are the champions!" : fmt::format("go up as champions of {}", division_name(division));
  const int weight = (it.people ? 50 : 0) + (up || down ? 10 : 0) + (division == 0 && place == 1 ? 45 : 0);
  std::string text = fmt::format("{} in {}, and a prize of {}k.", ordinal(place), division_name(division), prize);
  if (it.people)
    text += fmt::format(" The board had said: {}. It is {}pleased.", aim_in_words(division, it.aim), met ? "" : "not ");
  file_story(world, {weight, fmt::format("{} {}", it.colours.name, verdict), text, club, 0, met || up});
}

// A debt costs the club its most valuable player, and is then forgiven. Riches go half to the board.
void settle_up(World& world, int club, int division) {
  Club& it = world.clubs[club];
  if (it.money > most_to_keep(division)) it.money -= (it.money - most_to_keep(division)) / 2;
  if (it.money >= 0) return;
  const Pro sold = std::ranges::max(it.squad, {}, [&](const Pro& pro) { return value_of(pro, it); });
  file_story(world,
             {25, fmt::format("{} is sold abroad", sold.name),
              fmt::format("{} owed {}k, and the bank would not wait.", it.colours.name, -it.money), club, 0, false});
  std::erase(it.squad, sold);
  it.money = 0;
}

constexpr auto known_for = names_of<Trait>({{Trait::None, ""},
                                            {Trait::Dribbler, "a dribbler"},
                                            {Trait::Playmaker, "a playmaker"},
                                            {Trait::TargetMan, "a target"},
                                            {Trait::LongShot, "that long shot"},
                                            {Trait::HardMan, "an enforcer"},
                                            {Trait::SweeperKeeper, "a sweeper"}});

void honour_the_best(World& world, int club) {
  std::vector<Pro>& squad = world.clubs[club].squad;
  Pro& best = *std::ranges::max_element(squad, {},
                                        [](const Pro& pro) { return std::pair{pro.trait == Trait::None, pro.marks}; });
  const auto stars = std::ssize(squad) - std::ranges::count(squad, Trait::None, &Pro::trait);
  if (best.trait != Trait::None || best.played < matches_to_be_noticed || best.marks <= 0 || stars >= most_stars)
    return;
  best.trait = trait_for(best);
  file_story(world, {14, fmt::format("{} is a star", best.name),
                     fmt::format("After {} matches for {}, everybody fears {}.", best.played,
                                 world.clubs[club].colours.name, name_of(best.trait, known_for)),
                     club, best.id});
}

void age_the_squad(World& world, int club, Random& random) {
  Club& it = world.clubs[club];
  std::vector<Pro> staying;
  for (Pro& pro : it.squad) {
    pro.played = pro.goals = pro.marks = pro.form = 0;
    pro.fitness = {.banned_for = pro.fitness.banned_for};
    if (!grow_older(pro, random)) {
      staying.push_back(pro);
    } else {
      file_story(world, {8, fmt::format("{} retires at {}", pro.name, pro.age),
                         fmt::format("{} goals in {} matches, and the last of them for {}.", pro.in_all().goals,
                                     pro.in_all().played, it.colours.name),
                         club, 0, false});
    }
  }
  it.squad = std::move(staying);
  it.run.clear();
}

bool is_short(const Club& club) {
  const bool a_spot_is_empty = std::ranges::any_of(
      club.formation, [&](const Spot& spot) { return club.players_for(spot.role) < club.spots_for(spot.role); });
  return std::ssize(club.squad) < squad_sizes_of(club).usual ||
         (a_spot_is_empty && std::ssize(club.squad) < max_squad_size);
}

// One comes through every year if there is room, and as many more as it takes.
void bring_on_youngsters(World& world, int club, Random& random, const catalogue::DataFiles& files) {
  Club& it = world.clubs[club];
  for (bool first = true; is_short(it) || (first && std::ssize(it.squad) < squad_sizes_of(it).most); first = false) {
    it.take_on(youngster_for(world, club, random, files));
    const Pro& pro = it.squad.back();
    if (!it.people || !first) continue;
    file_story(world, {6, fmt::format("{} comes through", pro.name),
                       fmt::format("A {} of {}, from the youth team of {}.", name_of(pro.role, role_names), pro.age,
                                   it.colours.name),
                       club, pro.id});
  }
}

void let_the_spare_go(World& world, int club) {
  const Club& it = world.clubs[club];
  while (!it.people && std::ssize(it.squad) > squad_sizes_of(it).usual) {
    const Pro& spare = *std::ranges::min_element(it.squad, {}, [&](const Pro& pro) {
      return std::pair{obstacle_to_leaving(it, pro).has_value(),
                       gain_from(pro, it) + pro.promise() - std::max(pro.age - 28, 0)};
    });
    if (obstacle_to_leaving(it, spare)) return;
    let_go(world, club, spare.id);
  }
}

}  // namespace

void end_season(World& world, const catalogue::DataFiles& files) {
  Random random = world.dice_for(World::Purpose::Summer);
  auto divisions = world.honours.emplace_back(honours_of(world)).tables;
  for (int division = 0; division < division_count; ++division) {
    for (int place = 1; const int club : divisions.at(division)) {
      pay_and_judge(world, club, division, place++);
      honour_the_best(world, club);
      settle_up(world, club, division);
      age_the_squad(world, club, random);
    }
  }
  for (int division = 1; division < division_count; ++division)
    std::swap_ranges(divisions.at(division).begin(), divisions.at(division).begin() + going_up,
                     divisions.at(division - 1).end() - going_up);

  ++world.season;
  for (int club = 0; club < club_count; ++club) {
    bring_on_youngsters(world, club, random, files);
    let_the_spare_go(world, club);
    // Those who have left have shifted the order.
    Team team = team_of(world.clubs[club], files.palette());
    pick_line_up(team);
    pick_fit_side(team, world.clubs[club].fitness());
    follow_tactics(world.clubs[club], team);
  }
  go_to_press(world);
  begin_season(world, divisions);
  open_window(world);
}

}  // namespace toepoke::career
