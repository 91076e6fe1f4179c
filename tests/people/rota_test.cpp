#include <algorithm>
#include <bit>
#include <map>
#include <ranges>
#include <set>

#include "people/fixture.hpp"
#include "people/standings.hpp"
#include "people/timetable.hpp"

namespace toepoke::testing {
namespace {

using namespace people;

int spread_of_turns(const Night& night) {
  std::set<int> turns;
  for (const int attendee : night.here()) turns.insert(night.turns_of(attendee));
  return *turns.rbegin() - *turns.begin();
}

// Between the two who have been paired most and the two who have been paired least: as partners, or if there are none,
// as opponents.
int spread_of_pairings(const Night& night) {
  std::map<std::pair<int, int>, int> counts;
  for (int one = 0; one < night.size(); ++one) {
    for (int another = 0; another < one; ++another) counts[{another, one}] = 0;
  }
  for (const NightMatch& match : night.matches) {
    const auto& [home, away] = match.sides;
    for (const std::vector<int>& group :
         home.size() == 1 ? std::vector{std::vector{home[0], away[0]}, {}} : std::vector{home, away}) {
      for (const int one : group) {
        for (const int another : group) {
          if (one < another) ++counts[{one, another}];
        }
      }
    }
  }
  const auto [least, most] = std::ranges::minmax(std::views::values(counts));
  return most - least;
}

std::set<int> everyone_in(const LineUp& sides) {
  std::set<int> all{sides.home.begin(), sides.home.end()};
  all.insert(sides.away.begin(), sides.away.end());
  return all;
}

}  // namespace

TEST_CASE("from 2 to 16 people, alone or in pairs, no turn or pairing comes again until all have come") {
  for (int size = 2; size <= most_attendees; ++size) {
    for (const int pads : {2, 3, 4, 8}) {
      CAPTURE(size);
      CAPTURE(pads);
      Night night = night_of(size);
      // Twice through every pairing of sixteen would take 120.
      for (int match = 0; match < 130; ++match) {
        const int playing = 2 * people_a_side(night, pads);
        REQUIRE(std::ssize(everyone_in(play_next(night, pads))) == playing);
        REQUIRE(spread_of_turns(night) <= 1);
        REQUIRE(spread_of_pairings(night) <= 1);
      }
    }
  }
}

TEST_CASE(
    "in threes and fours the turns are as fair, and no two are partners over three times more than any other two") {
  for (const int per_side : {3, 4}) {
    for (int size = 2 * per_side; size <= most_attendees; ++size) {
      CAPTURE(per_side);
      CAPTURE(size);
      Night night = night_of(size, {.per_side = per_side});
      for (int match = 0; match < 30; ++match) {
        REQUIRE(std::ssize(everyone_in(play_next(night, 8))) == 2 * per_side);
        REQUIRE(spread_of_turns(night) <= 1);
        REQUIRE(spread_of_pairings(night) <= 3);
      }
    }
  }
}

TEST_CASE("in every format, however people and pads come and go, only those who are here play, and each once") {
  Random random{1};
  for (int trial = 0; trial < 400; ++trial) {
    const auto format = static_cast<NightFormat>(trial % night_format_names.size());
    const int per_side = 1 + random.below(most_on_a_side);
    Night night = night_of(2 + random.below(10), {format, per_side});
    for (int match = 0; match < 20; ++match) {
      const int somebody = random.below(most_attendees);
      if (random.chance(0.4) && somebody < night.size()) {
        (night.attendees[somebody].here ? go_home : come_back)(night, somebody);
      } else if (random.chance(0.2) && night.size() < most_attendees) {
        arrive(night, {});
      }
      const int pads = 2 + random.below(7);
      plan(night, pads);
      REQUIRE(next_line_up(night, pads).has_value() == (night.planned > night.played()));
      if (night.planned == night.played()) continue;

      const LineUp sides = play_next(night, pads, random.chance(0.5) ? BySide<int>{2, 1} : BySide<int>{0, 3});
      REQUIRE(everyone_in(sides).size() == sides.home.size() + sides.away.size());
      REQUIRE(std::ssize(everyone_in(sides)) <= pads);
      for (const int player : everyone_in(sides)) REQUIRE(night.attendees.at(player).here);
    }
  }
}

TEST_CASE("somebody who comes late is soon on, and does not then play match after match") {
  Night night = night_of(7);
  for (int match = 0; match < 9; ++match) play_next(night, 4);
  arrive(night, {{7}});
  int his = 0;
  for (int match = 1; match <= 8; ++match) {
    his += static_cast<int>(everyone_in(play_next(night, 4)).count(7));
    if (match == 2) CHECK(his >= 1);
    CHECK(spread_of_turns(night) <= 1);
  }
  CHECK(his <= 5);
}

TEST_CASE("the winners stay on against those who have waited longest, until they have won three") {
  Night night = night_of(7, {NightFormat::WinnerStays});
  const LineUp first = play_next(night, 4, {0, 1});
  const LineUp second = play_next(night, 4, {0, 1});
  const LineUp third = play_next(night, 4, {0, 1});
  CHECK(second.away == first.away);
  CHECK(third.away == first.away);
  CHECK(everyone_in({first.home, second.home}).size() == 4);
  CHECK(std::ranges::all_of(night.here(), [&](int attendee) { return night.turns_of(attendee) > 0; }));
  const std::set<int> fourth = everyone_in(play_next(night, 4));
  for (const int winner : first.away) CHECK_FALSE(fourth.contains(winner));
}

TEST_CASE("of two losers, the one who has played less is the first to play again") {
  Night night = night_of(5, {NightFormat::WinnerStays});
  for (int match = 0; match < 40; ++match) play_next(night, 4, match % 2 == 0 ? BySide<int>{1, 0} : BySide<int>{0, 1});
  CHECK(spread_of_turns(night) <= 2);
}

TEST_CASE("a finalist who goes home is still second, and a cup takes nobody new after its first round") {
  Night night = night_of(4, {NightFormat::Cup, 1});
  const int finalist = play_next(night, 2).home.front();
  CHECK(may_arrive(night));
  play_next(night, 2);
  CHECK_FALSE(may_arrive(night));
  go_home(night, finalist);
  plan(night, 2);
  CHECK(night.all_played());
  CHECK(table_of(night)[1].crew == std::vector{finalist});
}

TEST_CASE(
    "more time in the middle of a rotation still ends with level turns, and a night that is overdue is cut short") {
  Night night = night_of(3, {.minutes = 30});
  for (int match = 0; match < 4; ++match) play_next(night, 2);
  plan(night, 2);
  CHECK(night.planned % 3 == 0);
  night.planned = 30;
  night.seconds_spent = 25 * 60;
  cut_to_fit(night, 2);
  CHECK(night.planned == 6);
}

TEST_CASE("a league pairs the best with the worst, and every crew meets every other, one that came late too") {
  Night night = night_of(6, {NightFormat::League, 2, 30});
  form_crews(night, {1500, 1400, 1300, 900, 800, 700});
  CHECK(night.crew(0) == std::vector{0, 5});
  CHECK(night.crew(2) == std::vector{2, 3});

  play_next(night, 4);
  arrive(night, {{6}});
  arrive(night, {{7}});
  CHECK(night.attendees[6].crew == night.attendees[7].crew);
  plan(night, 4);
  REQUIRE(night.planned == 6);
  while (night.played() < night.planned) play_next(night, 4);
  std::set<std::pair<int, int>> met;
  for (const NightMatch& match : night.matches) {
    const auto [home, away] = night.crews_in(match);
    met.insert(std::minmax(home, away));
  }
  CHECK(met.size() == 6);
}

TEST_CASE("a cup of any size ends with one unbeaten crew, and the beaten finalist second") {
  Random random{2};
  for (int size = 2; size <= most_attendees; ++size) {
    Night night = night_of(size, {NightFormat::Cup, 1});
    plan(night, 2);
    CHECK(night.planned == size - 1);
    LineUp last;
    while (next_line_up(night, 2))
      last = play_next(night, 2, random.chance(0.5) ? BySide<int>{1, 0} : BySide<int>{0, 5});
    CHECK(night.played() == size - 1);
    const std::vector<Standing> table = table_of(night);
    CHECK(table[0].record.lost == 0);
    CHECK(everyone_in({table[0].crew, table[1].crew}) == everyone_in(last));
    for (const Standing& standing : table) CHECK(standing.record.played() <= std::bit_width(size - 1U));
  }
}

TEST_CASE("a rotation's matches fit the time to within a tenth, and give everyone the same number if they can") {
  for (int size = 2; size <= most_attendees; ++size) {
    for (const int minutes : {30, 60, 120, 240}) {
      CAPTURE(size);
      CAPTURE(minutes);
      Night night = night_of(size, {.minutes = minutes});
      plan(night, 4);
      CHECK(std::abs(minutes_to_come(night) - minutes) <= minutes / 10);
      while (night.played() < night.planned) play_next(night, 4);
      CHECK(spread_of_turns(night) == 0);
    }
  }
}

TEST_CASE("time that is lost to a pizza comes off the matches that are left") {
  Night night = night_of(4, {.minutes = 60});
  plan(night, 4);
  const double unhurried = minutes_for_the_next(night);
  night.seconds_spent = 20 * 60;
  CHECK(minutes_for_the_next(night) < unhurried);
  CHECK(std::abs(minutes_to_come(night) - 40) <= 2);
}

}  // namespace toepoke::testing
