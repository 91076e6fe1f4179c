#include "lab/summary.hpp"

#include <doctest/doctest.h>

#include "lab/trace.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {

using namespace lab;

TEST_CASE("a forfeit's row says who won, and why") {
  Trial trial =
      scenario("second_yellow_and_advantage", 1, [](GameSetup& setup) { setup.match.mode.fewest_players = 3; });
  CHECK(Summary{}.add(trial.game()).find("forfeit") == std::string::npos);
  trial.run_to_the_end();
  CHECK(Summary{}.add(trial.game()).ends_with("Reds win by forfeit: Blues had too few players\n"));
}

TEST_CASE("a shoot-out that was settled by lot says so, in its row and in its result") {
  Trial trial{"", 1, [](GameSetup& setup) {
                setup.match.knockout = true;
                setup.match.half_length = 6;
                setup.match.tuning.referee.shootout_rounds.value = 5;
                for (const Side side : both_sides) setup.match.player_tuning[side].kick.fastest.value = 10;
              }};
  trial.run_to_the_end();
  const bool home = trial.match().referee.winner() == Side::Home;
  CHECK(Summary{}
            .add(trial.game())
            .ends_with(home ? "0-0 on penalties, Reds win by lot\n" : "0-0 on penalties, Blues win by lot\n"));
  CHECK(result_line(trial.game()).find(home ? R"("won_by_lot":"home")" : R"("won_by_lot":"away")") !=
        std::string::npos);
}

}  // namespace toepoke::testing
