#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "support/foreign_files.hpp"
#include "support/process.hpp"

namespace toepoke::testing {

TEST_CASE_FIXTURE(ScratchHome, "import goes on past a bad file, and the better of two imported sides wins") {
  const std::string teams = write("TEAM.033", swos_teams({{"TOP CITY", 5}, {"LOW TOWN", 1, 3}}));
  const std::string cut = write("CUT.TAC", swos_tactic().substr(0, 9));
  const Process::Outcome outcome =
      Process{{built("toepoke"), "import", cut, teams, write("team.azur.json", ysoccer_team())}}.finish();
  CHECK(outcome.status == 1);
  CHECK(outcome.err.starts_with(cut + ": it is cut short"));
  CHECK(outcome.out.find("names for 1 player") != std::string::npos);
  CHECK(outcome.out.ends_with("3 new files.\n"));

  const Process::Outcome match =
      Process{{built("toepoke"), "sim", "--home", "low_town", "--away", "top_city", "--minutes", "10", "--json"}}
          .finish();
  REQUIRE_MESSAGE(match.status == 0, match.err);
  const nlohmann::json score = nlohmann::json::parse(match.out)["score"];
  CHECK(score[1] > score[0]);
}

}  // namespace toepoke::testing
