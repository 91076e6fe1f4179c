#include "career/news.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "career/match_story.hpp"

namespace toepoke::career {
namespace {

constexpr std::size_t stories_on_a_page = 5;
constexpr std::size_t most_kept = 24;
constexpr std::size_t alike_for = 10;  // letters, at the start of two headlines

int interest_in(const World& world, int club) {
  int interest = world.division_of(club) == 0 ? 4 : 0;
  for (int ours = 0; ours < club_count; ++ours) {
    if (!world.clubs[ours].people) continue;
    if (ours == club) return 50;
    if (world.division_of(ours) == world.division_of(club))
      interest = std::max(interest, world.clubs[ours].rival == club ? 28 : 20);
  }
  return interest;
}

// Matches are recorded in any order, so stories of equal weight are sorted by their words.
void put_in_order(std::vector<Story>& news) {
  std::ranges::sort(news, {}, [](const Story& story) { return std::tuple{-story.weight, story.headline, story.text}; });
}

void report_milestone(World& world, int club, const Performance& played) {
  constexpr int round_number = 25;
  const Pro& pro = *world.clubs[club].find(played.id);
  const int goals = pro.in_all().goals;
  const std::string& name = world.clubs[club].colours.name;
  if (played.goals == 0) return;
  if (goals == played.goals && pro.age < 21) {
    file_story(world, {4, fmt::format("A first goal for {}", pro.name),
                       fmt::format("It came for {}, at the age of {}.", name, pro.age), club, pro.id});
  } else if (goals / round_number > (goals - played.goals) / round_number) {
    file_story(world, {12, fmt::format("{} reaches {} goals", pro.name, goals / round_number * round_number),
                       fmt::format("It took {} matches.", pro.in_all().played), club, pro.id});
  }
}

// As it stood before the latest round.
std::vector<Standing> table_before(const World& world, int division) {
  const Contest& league = world.contests[division];
  std::vector<Fixture> fixtures = league.competition.fixtures();
  std::erase_if(fixtures, [&](const Fixture& it) { return it.round + 1 >= league.competition.round(); });
  std::vector<Standing> table = table_of(league.competition.teams_of(0), fixtures);
  for (Standing& standing : table) standing.team = league.clubs[standing.team];
  return table;
}

// Nobody from that place down can catch the club.
bool is_clear_of(const std::vector<Standing>& table, int club, int place) {
  const int to_play_for = 3 * (2 * (division_size - 1) - table.front().played());
  const auto own = std::ranges::find(table, club, &Standing::team);
  return own - table.begin() < place && (to_play_for == 0 || own->points() > table[place].points() + to_play_for);
}

}  // namespace

void file_story(World& world, Story story) {
  story.weight += interest_in(world, story.club);
  world.news.push_back(std::move(story));
  put_in_order(world.news);
  world.news.resize(std::min(world.news.size(), most_kept));
}

// From the side of people, or else of the winners.
void report_match(World& world, Tie tie, const MatchReport& report) {
  const BySide<bool> people = world.people_in(tie);
  Side side = report.result.winner().value_or(Side::Home);
  if (people[other(side)] && !people[side]) side = other(side);
  if (report.performances[side].empty()) return;
  file_story(world, story_of(world, tie, report, side));
  for (const Side each : both_sides) {
    for (const Performance& played : report.performances[each])
      report_milestone(world, world.clubs_in(tie)[each], played);
  }
}

void report_mishap(World& world, int club, const Pro& pro, const Fitness& before) {
  const std::string& name = world.clubs[club].colours.name;
  const auto counted = [](int count, std::string_view one, std::string_view many) {
    return count == 1 ? fmt::format("one {}", one) : fmt::format("{} {}", count, many);
  };
  if (pro.fitness.injured_for >= std::max(before.injured_for, 1)) {
    file_story(world,
               {5 + pro.fitness.injured_for, fmt::format("{} is injured", pro.name),
                fmt::format("{} must do without for {}.", name, counted(pro.fitness.injured_for, "week", "weeks")),
                club, pro.id, false});
  }
  if (pro.fitness.banned_for > before.banned_for) {
    file_story(world,
               {8, fmt::format("{} is banned", pro.name),
                fmt::format("{} must do without for {}.", name, counted(pro.fitness.banned_for, "match", "matches")),
                club, pro.id, false});
  }
}

void report_transfer(World& world, const Deal& deal, const Pro& pro) {
  const bool ours_leaves = world.clubs[deal.from].people;
  file_story(world, {6, fmt::format("{} joins {}", pro.name, world.clubs[deal.to].colours.name),
                     fmt::format("They paid {} {}k for the {}, who is {}.", world.clubs[deal.from].colours.name,
                                 deal.price, name_of(pro.role, role_names), pro.age),
                     ours_leaves ? deal.from : deal.to, pro.id});
}

void report_tables(World& world) {
  for (int division = 0; division < division_count; ++division) {
    const std::vector<Standing> before = table_before(world, division);
    const std::vector<Standing> now = world.table(division);
    for (int place = 0; place < going_up; ++place) {
      const int club = now[place].team;
      const std::string& name = world.clubs[club].colours.name;
      const auto has_just_cleared = [&](int line) {
        return is_clear_of(now, club, line) && !is_clear_of(before, club, line);
      };
      const std::string text = fmt::format("They have {} points from {} matches in {}.", now[place].points(),
                                           now[place].played(), division_name(division));
      if (has_just_cleared(1)) {
        file_story(world, {division == 0 ? 60 : 42, name + " are champions!", text, club});
      } else if (division > 0 && has_just_cleared(going_up)) {
        file_story(world, {40, name + " are going up!", text, club});
      } else if (place == 0 && now[0].played() > 2 && before[0].team != club) {
        file_story(world, {12, name + " go top", text, club});
      }
    }
  }
}

void go_to_press(World& world) {
  world.back_page.clear();
  for (const Story& story : std::exchange(world.news, {})) {
    const auto begins_alike = [&](const Story& other) {
      return other.headline.substr(0, alike_for) == story.headline.substr(0, alike_for);
    };
    const bool is_ours = world.clubs[story.club].people;
    if (world.back_page.size() < stories_on_a_page && (is_ours || std::ranges::none_of(world.back_page, begins_alike)))
      world.back_page.push_back(story);
  }
}

std::string division_name(int division) { return fmt::format("Division {}", division + 1); }

std::string round_name(const World& world, Tie tie) {
  constexpr auto cup_rounds = words("first round", "second round", "quarter-final", "semi-final", "final");
  const int round = world.fixture(tie).round;
  if (tie.contest == the_cup) return fmt::format("Cup {}", cup_rounds.at(round));
  return fmt::format("Match {} of {}", round + 1, world.contests[tie.contest].competition.rounds());
}

std::string ordinal(int place) {
  return fmt::format("{}{}", place, place <= 3 ? words("st", "nd", "rd").at(place - 1) : "th");
}

std::string aim_in_words(int division, int aim) {
  if (aim == 1) return "Win the title";
  if (aim <= going_up) return division == 0 ? "Finish in the top two" : "Win promotion";
  if (aim <= division_size / 2) return "Finish in the top half";
  return division == division_count - 1 ? "Keep out of the bottom two" : "Stay up";
}

}  // namespace toepoke::career
