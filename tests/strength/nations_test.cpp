#include <doctest/doctest.h>

#include "catalogue/catalogue.hpp"
#include "catalogue/team_file.hpp"
#include "strength/series.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {

using namespace catalogue;

TEST_CASE("nations: the best takes 70% to 90% of the points from the worst" * long_series()) {
  GameSetup setup = fixture("arcade", "normal", "normal");
  std::vector<Team> teams;
  for (const TeamFile& file : Catalogue{}.teams()) teams.push_back(fielded(file, setup.match.mode, game_files()));
  const auto [worst, best] = std::ranges::minmax(teams, {}, overall);
  setup.match.teams = {best, worst};
  const double taken = share(best.name + " v " + worst.name, play(setup, 200));
  CHECK(taken >= 0.7);
  CHECK(taken <= 0.9);
}

}  // namespace toepoke::testing
