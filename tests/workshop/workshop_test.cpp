#include <set>

#include <doctest/doctest.h>

#include "catalogue/formation_file.hpp"
#include "support/trial.hpp"
#include "workshop/budget.hpp"
#include "workshop/flag_painting.hpp"
#include "workshop/history.hpp"
#include "workshop/spots.hpp"
#include "workshop/squad.hpp"
#include "workshop/surprises.hpp"

namespace toepoke::testing {
namespace {

using namespace catalogue;
using namespace workshop;

int dots_of(const FlagDrawing& flag, const std::string& colour) {
  const assets::RampSet& cloth = game_files().palette().cloth;
  int dots = 0;
  for (const auto& row : colours_of(flag, cloth).rows)
    dots += static_cast<int>(std::ranges::count(row, cloth[colour].mid));
  return dots;
}

Formation reread(const Formation& spots) {
  return read_formation(files::Yaml::parse(formation_text({.spots = spots}), "f"));
}

}  // namespace

TEST_CASE("undo goes back one commit at a time, and no further than the start") {
  History<int> history{1};
  for (const int value : {2, 2, 3}) {
    history.draft = value;
    history.commit();
  }
  for (const int value : {2, 1, 1}) {
    history.undo();
    CHECK(history.draft == value);
  }
}

TEST_CASE("friends are in the side in every mode, with their own faces, and a new team has a keeper") {
  const std::vector<people::Profile> friends{
      {.name = "Ann", .face = {"bun", "grey", "tan"}}, {.name = "Bo"}, {.name = "Cy"}};
  Random random{1};
  const TeamFile file = as_read(new_team("Sofa", friends, random, game_files()), game_files());
  for (const char* mode : {"cage", "arcade", "classic"}) {
    const Team team = fielded(file, default_setup(mode).match.mode, game_files());
    const std::span side = std::span{team.squad}.first(team.formation.size());
    INFO(std::string{mode});
    for (const people::Profile& person : friends) CHECK(std::ranges::count(side, person.name, &Footballer::name) == 1);
    CHECK(std::ranges::find(side, "Ann", &Footballer::name)->look.hairstyle == "bun");
    CHECK((side.front().role == Role::Keeper) == default_setup(mode).match.mode.keepers);
  }
}

TEST_CASE("whatever a surprise gives is a team that the game reads, near ordinary, and within its budget") {
  std::set<std::string> texts;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Random random{seed};
    TeamDocument team = new_team("Any", {}, random, game_files());
    while (team.players.size() < max_squad_size) add_player(team, random, game_files());
    dress_anew(team, random);
    for (PlayerEntry& player : team.players) make_somebody_else(player, team, random, game_files());
    const Team eleven = fielded(as_read(team, game_files()), default_setup("classic").match.mode, game_files());
    CHECK(std::abs(overall(eleven)) < 0.15);
    CHECK(team.second_kit.value().shirt != team.kit.shirt);
    team.budget = budgets.front().points;
    fit_to_budget(team);
    CHECK(cost_of(team) <= budgets.front().points);
    texts.insert(team_text(team));
  }
  CHECK(texts.size() == 30);
}

TEST_CASE(
    "neither a poor rating nor a short squad buys anything, and the highest budget buys about the best of the "
    "nations") {
  TeamDocument team{.players = {{.ratings = {80}}, {}}};
  CHECK(cost_of(team) == 9);
  team.players.back().ratings.fill(0);
  CHECK(cost_of(team) == 9);

  CHECK(cost_of({.ratings = {60}, .players = {{}}}) == max_team_size);

  int dearest = 0;
  for (const TeamFile& nation : all_teams()) dearest = std::max(dearest, cost_of(document_of(nation, game_files())));
  CHECK(budgets.back().points == doctest::Approx(dearest).epsilon(0.15));
}

TEST_CASE("a dot changes one dot of a small typed flag, and a fill stops at another colour") {
  FlagDrawing flag{{{"G", "green"}, {"w", "white"}}, {"gwg"}};
  paint(flag, {0, 0}, "gold");
  CHECK(dots_of(flag, "gold") == 1);
  CHECK(dots_of(flag, "white") == 72);
  fill(flag, {3, 3}, "grey");
  CHECK(dots_of(flag, "grey") == 71);
  CHECK(dots_of(flag, "green") == 72);
  CHECK(as_read({.name = "Any", .flag = flag, .players = {{"Ann"}}}, game_files()).flag.rows ==
        colours_of(flag, game_files().palette().cloth).rows);
}

TEST_CASE("every design of flag is its own") {
  for (int number = 0; number < std::ssize(design_names()); ++number)
    CHECK(design_of(design(number, {"red", "white", "blue"})) == number);
}

TEST_CASE("a formation of any size, with a keeper or none, stays one that the game reads") {
  Random random{1};
  Formation spots = load_formation("4-4-2", game_files());
  for (const int size : {2, 11, 3, 5, 8, 4, 10}) {
    for (const bool keeper : {false, true}) {
      resize(spots, size);
      set_keeper(spots, keeper);
      CHECK(reread(spots) == spots);
      const Formation any = any_formation_like(spots, random);
      CHECK(reread(any).size() == spots.size());
      CHECK((any.front().role == Role::Keeper) == keeper);
    }
  }
  set_taker(spots, 1, DeadBall::Corners, true);
  spots[1].orders.routine = Routine::FarPost;
  set_taker(spots, 2, DeadBall::Corners, true);
  CHECK(spots[1].orders == Orders{});
  CHECK(reread(spots)[2].orders.takes(DeadBall::Corners));
}

}  // namespace toepoke::testing
