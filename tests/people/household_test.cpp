#include "people/household.hpp"

#include <doctest/doctest.h>

namespace toepoke::people {
namespace {

constexpr PersonId ann = 30;
constexpr PersonId bo = 20;
constexpr PersonId cy = 10;

Household three() { return {{{.id = ann}, {.id = bo}, {.id = cy}}}; }

Report home_win(const std::vector<Appearance>& home, const std::vector<Appearance>& away, int margin = 1) {
  return {{{margin, 0}, Side::Home}, {home, away}};
}

}  // namespace

TEST_CASE("a match counts for ratings, streaks, rivals and partners, whichever has the lower id") {
  Household household = three();
  household.record(home_win({{ann, 0, {.goals = 1}}, {bo}}, {{cy}, {guest}}));
  household.record(home_win({{ann}}, {{bo}}));
  household.record(home_win({{cy}}, {{ann}}));

  CHECK(household.between(ann, bo) == Pairing{{1, 0, 0}, {1, 0, 0}});
  CHECK(household.between(bo, ann) == Pairing{{0, 0, 1}, {1, 0, 0}});
  CHECK(household.between(cy, ann).against == Record{1, 0, 1});
  const Profile& hers = *household.find(ann);
  CHECK(hers.record == Record{2, 0, 1});
  CHECK(hers.goals == 1);
  CHECK(hers.streak == -1);
  CHECK(hers.best_streak == 2);

  household.remove(ann);
  CHECK(household.pairings.size() == 1);
}

TEST_CASE("a rival is the opponent who has been met most, and more than once") {
  Household household = three();
  household.record(home_win({{ann}}, {{bo}}));
  CHECK(household.rival_of(ann) == guest);
  for (int match = 0; match < 2; ++match) household.record(home_win({{cy}}, {{ann}}));
  CHECK(household.rival_of(ann) == cy);
}

TEST_CASE("a win moves ratings by more if it is wide, or against the odds, and never costs the winner") {
  const auto gain = [](int rating, const Report& report) {
    Household household = three();
    household.find(ann)->rating = rating;
    household.record(report);
    return household.rating_of(ann) - rating;
  };
  const int usual = gain(1000, home_win({{ann}}, {{bo}}));
  CHECK(usual > 0);
  CHECK(gain(1000, home_win({{ann}}, {{bo}}, 5)) > usual);
  CHECK(gain(800, home_win({{ann}}, {{bo}})) > usual);
  CHECK(gain(1000, home_win({{ann, 2}}, {{bo}})) > usual);
  CHECK(gain(1000, home_win({{bo}}, {{ann}})) == -usual);
  CHECK(gain(1900, home_win({{ann}}, {{bo}})) == 0);
  CHECK(gain(1000, home_win({{ann}}, {})) == 0);

  Report with_the_better_team = home_win({{ann}}, {{bo}});
  with_the_better_team.edge = 100;
  CHECK(gain(1000, with_the_better_team) < usual);
}

TEST_CASE("suggested handicaps fall on the best of the stronger side, and stop at the heaviest") {
  const Contenders fair = with_suggested_handicaps({{{900}, {900}}, {{1400}, {800}}}, 0);
  CHECK(fair.home[0].handicap + fair.home[1].handicap + fair.away[1].handicap == 0);
  CHECK(fair.away[0].handicap == 3);
  CHECK(with_suggested_handicaps({{{1020}}, {{1000}}}, 0).home[0].handicap == 0);
  CHECK(with_suggested_handicaps({{{9000}}, {{0}}}, 0).home[0].handicap == heaviest_personal_handicap);
}

TEST_CASE("even sides put the best with the worst, and every other split is on offer") {
  using enum Side;
  const auto splits = splits_by_evenness(std::vector<Contender>{{1400}, {1100}, {950}, {600}});
  CHECK(splits.size() == 3);
  CHECK(splits.front() == std::vector{Home, Away, Away, Home});
  CHECK(splits_by_evenness(std::vector<Contender>(8)).size() == 35);
  CHECK(splits_by_evenness(std::vector<Contender>(3)).size() == 3);
}

}  // namespace toepoke::people
