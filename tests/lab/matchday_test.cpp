#include "lab/matchday.hpp"

#include <doctest/doctest.h>

#include "catalogue/catalogue.hpp"
#include "lab/json.hpp"
#include "support/damage.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

using namespace catalogue;
using namespace saves;
using namespace lab;

std::vector<Result> results_of(const Campaign& cup, int jobs) {
  const Matchday matchday{cup, cup.competition.due(), jobs, game_files()};
  std::vector<Result> results;
  while (results.size() < matchday.ties().size()) {
    if (const auto report = matchday.ties()[results.size()].report) results.push_back(report->result);
    std::this_thread::sleep_for(std::chrono::milliseconds{1});
  }
  return results;
}

}  // namespace

TEST_CASE("a round's ties are real matches, the same on any number of threads, and a knockout's have winners") {
  std::vector<Entrant> entrants;
  for (const TeamFile& file : all_teams()) {
    if (entrants.size() < 8) entrants.push_back({file, fielded(file, default_setup("cage").match.mode, game_files())});
  }
  const Campaign cup = begin_campaign({{CompetitionKind::Knockout, 8}, "cage", "normal", 1}, entrants, 1);
  const std::vector<Result> results = results_of(cup, 3);
  CHECK(results == results_of(cup, 1));
  for (const Result& result : results) CHECK(result.winner());

  Game game{std::make_shared<const GameSetup>(setup_for(cup, 2, game_files())), seed_for(cup, 2)};
  while (!game.finished()) game.tick();
  CHECK(game.match().referee.score == results[2].goals);
}

TEST_CASE("a damaged line of pads gives an error, or pads that a game can be played with") {
  Trial trial{"", 1, [](GameSetup& setup) {
                for (const Side side : both_sides) setup.seats.push_back({side});
              }};
  CHECK(text_survives_damage(R"([{"move":[1e30,-0.5],"hold":["sprint","shoot"]},{"move":[0,1],"hold":[]}])",
                             [&](const std::string& line) { trial.run(6, parse_pads(line, 2, 1)); }));
  CHECK(length(trial.ball().pos) < 100);
}

}  // namespace toepoke::testing
