#include <doctest/doctest.h>
#include <fmt/format.h>

#include "catalogue/catalogue.hpp"
#include "catalogue/match_options.hpp"
#include "catalogue/team_file.hpp"
#include "strength/series.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {

using namespace catalogue;

namespace {

// Each plays `classic` against the blues.
double ratio_between(const std::string& more, const std::string& less, BySide<Mean> Series::* figure, int matches) {
  const auto figure_of = [&](const std::string& nation) {
    return (play(load_setup({.mode = "classic", .team = {nation, "blues"}}), matches).*figure).home.value();
  };
  const double greater = figure_of(more);
  const double smaller = figure_of(less);
  fmt::print("{:<44}{:5.1f} against {:.1f}\n", more + " and " + less, greater, smaller);
  return greater / smaller;
}

}  // namespace

TEST_CASE("nations: the best takes 70% to 90% of the points from the worst" * long_series()) {
  GameSetup setup = fixture("arcade", "normal", "normal");
  std::vector<Team> teams;
  for (const TeamFile& file : all_teams()) teams.push_back(fielded(file, setup.match.mode, game_files()));
  const auto [worst, best] = std::ranges::minmax(teams, {}, overall);
  setup.match.teams = {best, worst};
  const double taken = share(best.name + " v " + worst.name, play(setup, 200));
  CHECK(taken >= 0.7);
  CHECK(taken <= 0.9);
}

TEST_CASE("nations: the most patient makes 1.7 times the passes of the most direct" * long_series()) {
  CHECK(ratio_between("spain", "egypt", &Series::passes, 100) >= 1.7);
}

TEST_CASE("nations: the widest makes 2.5 times the crosses of the narrowest" * long_series()) {
  CHECK(ratio_between("england", "greece", &Series::crosses, 100) >= 2.5);
}

TEST_CASE("nations: in a few matches, Spain pass more than Egypt and England cross more than Greece") {
  CHECK(ratio_between("spain", "egypt", &Series::passes, 4) > 1.3);
  CHECK(ratio_between("england", "greece", &Series::crosses, 4) > 1.3);
}

}  // namespace toepoke::testing
