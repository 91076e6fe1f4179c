#include "game/tallies.hpp"

#include <doctest/doctest.h>

#include "support/bots.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

Tally tally_in(const Game& game, int seat) { return game.tallies()[game.seats()[seat].setup.who].tally; }

Pads both(Pad first, Pad second) {
  Pads pads;
  pads.push_back(first);
  pads.push_back(second);
  return pads;
}

Trial a_pass_and_a_goal() {
  Trial trial{
      "seconds: 20\nball: {pos: [12.7, 0, 0]}\nplayers: {H6: {pos: [12, 0], seat: 1}, H7: {pos: [24, 0], seat: 2}}"};
  trial.run(3, both(pad({1, 0}, {Button::Pass}), {}));
  for (Tick tick = 0; tick < 300 && !trial.carries("H7"); ++tick) trial.run(1, both({}, {}));
  trial.run(12, both({}, pad({1, 0}, {Button::Shoot})));
  for (Tick tick = 0; tick < 300 && trial.score().home == 0; ++tick) trial.run(1, both({}, pad({1, 0})));
  REQUIRE(trial.score().home == 1);
  return trial;
}

}  // namespace

TEST_CASE("the passer has the assist and the scorer the goal, though control has moved between them") {
  const Trial trial = a_pass_and_a_goal();
  CHECK(tally_in(trial.game(), 0) == Tally{.assists = 1, .passes = 1});
  const Tally scorers = tally_in(trial.game(), 1);
  CHECK(scorers == Tally{.goals = 1, .shots = 1, .longest_goal = scorers.longest_goal});
  CHECK(scorers.longest_goal >= 9);
  CHECK(trial.game().tallies().last_scorer() == 1);
  CHECK(mark_for(scorers, Side::Home, Side::Home) > mark_for(tally_in(trial.game(), 0), Side::Home, Side::Home));
}

TEST_CASE("a person's figures go with him to another seat, and not to whoever takes his marker") {
  Game game = a_pass_and_a_goal().game();
  PerSeat<SeatSetup> seats;
  seats.push_back(game.seats()[1].setup);
  seats.push_back({.who = {0, "Ann", 7}});
  game.apply(commands::Reseat{seats});
  CHECK(tally_in(game, 0).goals == 1);
  CHECK(tally_in(game, 1) == Tally{});
}

TEST_CASE("standing in the way of a shot that is going in is a save") {
  Trial trial{
      "seconds: 9\nball: {pos: [26.7, 0, 0]}\nplayers: {H7: {pos: [26, 0], seat: 1}, A2: {pos: [31, 0], seat: 2}}", 1,
      [](GameSetup& setup) {
        setup.seats[0].assists.shot = Assist::Off;
        setup.match.player_tuning.home.kick.shot_error.value = 0;
      }};
  trial.run(15, both({}, pad({}, {Button::Switch})));
  trial.run(2, both(pad({1, 0}, {Button::Shoot}), pad({}, {Button::Switch})));
  trial.run(40, both(pad({1, 0}), pad({}, {Button::Switch})));
  CHECK(tally_in(trial.game(), 0).shots == 1);
  CHECK(tally_in(trial.game(), 1).saves == 1);
}

TEST_CASE("over whole matches, a lone person has most of his side's figures, and never more") {
  for (const char* mode : {"arcade", "cage"}) {
    GameSetup setup = default_setup(mode);
    setup.seats.push_back({Side::Home});
    Game game{std::make_shared<const GameSetup>(setup), 1};
    play_out(game, competent_passer());
    const Tally his = tally_in(game, 0);
    const TeamStatistics& sides = game.statistics()[Side::Home];
    CHECK(his.goals <= game.match().referee.score.home);
    CHECK(his.tackles <= sides.tackles);
    CHECK(his.shots <= sides.shots);
    CHECK(2 * his.shots > sides.shots);
    CHECK(his.passes <= sides.completed);
    CHECK(2 * his.passes > sides.completed);
  }
}

}  // namespace toepoke::testing
