#include "people/standings.hpp"

#include <algorithm>

#include "people/awards.hpp"
#include "people/fixture.hpp"

namespace toepoke::testing {

using namespace people;

TEST_CASE("a rotation goes by points a match, but one lucky match does not win it") {
  Night night = night_of(4);
  add_match(night, {{0}, {1}}, {2, 0});
  add_match(night, {{0}, {1}}, {0, 1});
  add_match(night, {{0}, {2}}, {3, 0});
  add_match(night, {{1}, {2}}, {0, 4});
  add_match(night, {{3}, {1}}, {9, 0});

  const std::vector<Standing> table = table_of(night);
  std::vector<int> order(table.size());
  std::ranges::transform(table, order.begin(), [](const Standing& it) { return it.crew.front(); });
  CHECK(order == std::vector{0, 2, 1, 3});
  CHECK(table[0].record == Record{2, 0, 1});
  CHECK(table[0].scored == 5);
  CHECK(table[0].conceded == 1);
}

TEST_CASE("partners are parted by their own goals, and share a place if those are level too") {
  Night night = night_of(4);
  add_match(night, {{0, 1}, {2, 3}}, {2, 0}).tallies.home[1].goals = 2;
  const std::vector<Standing> table = table_of(night);
  CHECK(table[0].crew == std::vector{1});
  CHECK(table[1].place == 2);
  CHECK(table[2].place == 3);
  CHECK(table[3].place == 3);
}

TEST_CASE("an award goes to the one leader in its figure, and nobody's second comes before another's first") {
  Night night = night_of(4);
  NightMatch& match = add_match(night, {{0, 1}, {2, 3}}, {5, 0});
  match.tallies.home = {{.goals = 4, .assists = 1, .shots = 4, .tackles = 3}, {.goals = 0, .tackles = 3}};
  match.tallies.away = {{.shots = 11}, {.own_goals = 1}};

  std::vector<std::pair<std::string_view, int>> given;
  for (const Award& award : awards_of(night)) given.emplace_back(award.title, award.attendee);
  CHECK(given == decltype(given){{"Golden boot", 0}, {"Double agent", 3}, {"Pigeon scarer", 2}, {"Head waiter", 0}});
  CHECK(awards_of(night)[2].citation == "11 shots that did not go in");
}

}  // namespace toepoke::testing
