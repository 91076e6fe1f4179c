#include <doctest/doctest.h>

#include "people/household.hpp"
#include "saves/profiles_file.hpp"

namespace toepoke::testing {

using namespace people;

TEST_CASE("each person has bests, the household's stars earn rewards, and deleting a profile loses none of them") {
  Household household{.profiles = {{.id = 7, .name = "Ann", .face = {"bun", "grey", "tan"}}}};
  Cabinet& cabinet = household.cabinet;
  for (const Best best : {Best{1, 100}, Best{2, 300}, Best{2, 200}, Best{1, 50}})
    cabinet.note(&Cabinet::challenges, 7, "chip", best);
  cabinet.note(&Cabinet::challenges, guest, "chip", {1, 90});
  CHECK(cabinet.challenges.at({7, "chip"}) == Best{2, 200});
  cabinet.note(&Cabinet::challenges, guest, std::string{home_made} + "tap_in", {3, 9});
  CHECK_FALSE(cabinet.earned(RewardKind::Ball, "winter"));
  cabinet.note(&Cabinet::challenges, guest, "volley", {1, 90});
  CHECK(cabinet.earned(RewardKind::Ball, "winter"));

  for (int again = 0; again < 2; ++again) cabinet.note(Trophy{"World cup", "Zoë's #1", "", "cup 1"});
  for (const int metres : {20, 30, 25}) cabinet.note(Feat::LongestGoal, {metres, "Ann", "RED 1-0 BLU"});
  for (int merit = 0; merit < 20; ++merit) cabinet.note(GreatGoal{merit * 7 % 20, "Ann", "20 m", "goal.replay"});
  CHECK(cabinet.trophies.size() == 1);
  CHECK(cabinet.records.at(Feat::LongestGoal).value == 30);
  CHECK(cabinet.goals.back().merit == 20 - std::ssize(cabinet.goals));
  CHECK(saves::read_profiles(files::Yaml::parse(saves::profiles_text(household), "profiles.yaml")) == household);

  household.remove(7);
  CHECK(cabinet.stars() == 3);
}

}  // namespace toepoke::testing
