// How a side chooses to attack, and what its stars do with the ball.
#include <map>

#include <doctest/doctest.h>

#include "ai/strategies.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

// The share of its time on the ball that the home side gives to that, over a match.
double time_given_to(std::initializer_list<Intention> ways, const Style& style) {
  GameSetup setup = default_setup("classic");
  setup.match.teams.home.style = style;
  Mean share;
  for (Game game{std::make_shared<const GameSetup>(setup), 1}; !game.finished(); game.tick()) {
    const TeamPlan& plan = game.plan(Side::Home);
    if (plan.ours) share.add(static_cast<double>(std::ranges::count(ways, plan.intention)));
  }
  return share.value();
}

double appeal(const Trial& trial, Intention intention) {
  return appeal_of(intention, trial.game().plan(Side::Home), trial.game().team_situation_of(Side::Home)).total();
}

// Of 100 goes from 31 m, with a man in front of him and a team-mate to either side.
int shots_from_range(Trait trait, double shooting) {
  int shots = 0;
  for (std::uint64_t seed = 1; seed <= 100; ++seed) {
    Trial trial = scenario("in_range", seed, [&](GameSetup& setup) {
      Footballer& player = setup.match.teams.home.squad.at(6);
      player.trait = trait;
      player.ratings.shooting = shooting;
    });
    trial.run_until([&] { return trial.match().last_touch.kind > TouchKind::Trap && !trial.touches().empty(); }, 0.6);
    shots += trial.match().last_touch.kind == TouchKind::Shot ? 1 : 0;
  }
  return shots;
}

}  // namespace

TEST_CASE("intentions: a side attacks in its own style") {
  using enum Intention;
  CHECK(time_given_to({Wing, Switch}, {.width = 1}) > 2 * time_given_to({Wing, Switch}, {.width = -1}));
  CHECK(time_given_to({Patient}, {.counter_attack = -1}) > 2 * time_given_to({Patient}, {.counter_attack = 1}));
  CHECK(time_given_to({Direct, Counter}, {.counter_attack = 1}) >
        2 * time_given_to({Direct, Counter}, {.counter_attack = -1}));
}

TEST_CASE(
    "intentions: a switch appeals when they have all come to the ball's side, and a direct ball when they push up") {
  const auto against = [](const std::string& defenders) {
    Trial trial{"mode: classic\nseconds: 1\nball: {pos: [-9.4, -20, 0]}\nplayers: {H6: {pos: [-10, -20]}, " +
                defenders + "}"};
    trial.run(2);
    return trial;
  };
  const Trial lopsided = against("A2: {pos: [35, -20]}, A3: {pos: [35, -12]}");
  const Trial spread = against("A2: {pos: [35, -20]}, A3: {pos: [35, 20]}");
  const Trial high = against("A2: {pos: [2, -20]}, A3: {pos: [2, 20]}");
  CHECK(appeal(lopsided, Intention::Switch) > appeal(spread, Intention::Switch));
  CHECK(appeal(high, Intention::Direct) > appeal(spread, Intention::Direct));
  CHECK(appeal(high, Intention::Patient) < appeal(spread, Intention::Patient));
}

TEST_CASE("stars: a long shot has a go from range, and a poor striker of the ball knows better") {
  const int anybody = shots_from_range(Trait::None, 0);
  CHECK(shots_from_range(Trait::LongShot, 0.6) > anybody + 20);
  CHECK(shots_from_range(Trait::None, -0.8) <= anybody);
}

}  // namespace toepoke::testing
