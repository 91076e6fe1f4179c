#include <doctest/doctest.h>

#include "catalogue/match_options.hpp"
#include "core/file_error.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

Game game_of(const catalogue::MatchOptions& options, std::uint64_t seed = 1) {
  return {std::make_shared<const GameSetup>(catalogue::load_setup(options, game_files())), seed};
}

Game played_out(const catalogue::MatchOptions& options, std::uint64_t seed = 1) {
  Game game = game_of(options, seed);
  while (!game.finished()) game.tick();
  return game;
}

PerSeat<Side> seats(int home, int away) {
  PerSeat<Side> sides;
  for (int seat = 0; seat < home + away; ++seat) sides.push_back(seat < home ? Side::Home : Side::Away);
  return sides;
}

Trial shooting_from(double x, const std::string& modifier) {
  const auto modify = [&](GameSetup& setup) {
    setup.match.twists = catalogue::load_setup({.modifiers = {modifier}}, game_files()).match.twists;
  };
  return Trial{"seconds: 60\nball: {pos: " + yaml(Vec3{x + 0.7, 0, 0}) +
                   ", last_touch: H7}\nplayers: {H7: {pos: " + yaml(Vec2{x, 0}) + ", seat: 1}}",
               1, modify};
}

Touch shoot(Trial& trial) {
  trial.press(Button::Shoot, {1, 0}, 12);
  const auto shot = trial.run_until_touch(TouchKind::Shot, 2, pad({1, 0}));
  REQUIRE(shot);
  return *shot;
}

}  // namespace

TEST_CASE("first to three ends with the third goal, unless a clock that was asked for runs out") {
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    const Game game = played_out({.mode = "cage", .party = {.first_to = 3}}, seed);
    const Referee& referee = game.match().referee;
    CHECK(referee.score[*referee.winner()] == 3);
    CHECK(referee.score[other(*referee.winner())] < 3);
    CHECK(referee.half == 1);
  }
  CHECK(played_out({.minutes = 0.2, .party = {.first_to = 9}}).match().referee.half == 2);
}

TEST_CASE("with next goal wins, a draw plays on, and one goal ends it") {
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    const Game game = played_out({.mode = "cage", .minutes = 0.02, .party = {.next_goal_wins = true}}, seed);
    const Referee& referee = game.match().referee;
    CHECK(referee.half == 3);
    CHECK(referee.score.home + referee.score.away == 1);
    CHECK_FALSE(referee.shootout);
  }
}

TEST_CASE("a shoot-out on its own has no play, has a winner, and counts for those who take it") {
  for (const char* mode : {"arcade", "classic", "cage"}) {
    const Game game = played_out({.mode = mode, .seats = seats(1, 1), .party = {.shootout_only = true}});
    const Referee& referee = game.match().referee;
    CHECK(referee.clock == 0);
    CHECK(referee.winner());
    for (const Seat& seat : game.seats()) {
      CHECK(game.tallies()[seat.setup.who].tally.goals == referee.shootout->goals[seat.setup.side]);
      CHECK(game.tallies()[seat.setup.who].tally.shots == referee.shootout->taken[seat.setup.side]);
    }
  }
}

TEST_CASE("with no team-mates a side has a player for each person, and the CPU has as many") {
  const auto players = [](const char* mode, int home, int away) {
    const Game game = game_of({.mode = mode, .seats = seats(home, away), .party = {.no_team_mates = true}});
    BySide<int> count;
    for (const Player& player : game.match().players) ++count[player.side];
    return count;
  };
  CHECK(players("cage", 1, 1) == BySide<int>{1, 1});
  CHECK(players("cage", 3, 1) == BySide<int>{3, 1});
  CHECK(players("cage", 0, 2) == BySide<int>{2, 2});
  CHECK(players("arcade", 2, 1) == BySide<int>{3, 2});
  CHECK_THROWS_AS(players("classic", 1, 1), UsageError);

  const Game alone = played_out({.mode = "cage", .party = {.no_team_mates = true}});
  CHECK(alone.match().referee.score != BySide<int>{});
}

TEST_CASE("eight people have a player each, in any split that the mode has room for") {
  for (const auto& [mode, home, away] : {std::tuple{"classic", 8, 0}, {"arcade", 2, 6}, {"cage", 3, 3}}) {
    Game game = game_of({.mode = mode, .seats = seats(home, away)});
    Random random{1};
    for (Pads pads{home + away}; game.match().tick < 1500; game.tick(pads)) {
      for (Pad& each : pads) {
        if (random.chance(0.1)) each = {Vec2{random.uniform(-1, 1), 0.5}, static_cast<unsigned>(random.below(32))};
      }
      for (const Seat& seat : game.seats()) {
        REQUIRE(game.match().plays_for(seat.player, seat.setup.side));
        REQUIRE(std::ranges::count(game.seats(), seat.player, &Seat::player) == 1);
      }
    }
  }
  CHECK_THROWS_WITH_AS(game_of({.mode = "cage", .seats = seats(4, 0)}), "--seat: cage has room for 3 people a side",
                       UsageError);
}

TEST_CASE("a goal from beyond the line counts double, and one from inside it does not") {
  for (const auto& [x, worth] : {std::pair{14.0, 2}, {26.0, 1}}) {
    Trial trial = shooting_from(x, "long_goals");
    shoot(trial);
    REQUIRE(trial.run_until<Goal>(4, pad({})));
    CHECK(trial.score() == BySide<int>{worth, 0});
  }
}

TEST_CASE("keeping the ball charges one super shot, which is half as fast again") {
  Trial early = shooting_from(10, "super_shot");
  const Touch plain = shoot(early);
  CHECK_FALSE(plain.super_shot);

  Trial trial = shooting_from(10, "super_shot");
  REQUIRE(trial.run_until([&] { return trial.match().charge.home == 1; }, 30, pad({})));
  CHECK(trial.match().charge.away == 0);
  const Touch blast = shoot(trial);
  CHECK(blast.super_shot);
  CHECK(length(blast.vel) > 1.5 * length(plain.vel));
  CHECK(trial.match().charge.home < 0.01);
}

TEST_CASE("a person's handicap slows his own player, and not his partner's") {
  const auto with_a_handicap = [](GameSetup& setup) { setup.seats[0].handicap = 4; };
  Trial trial{
      "seconds: 9\nball: {pos: [-35, 20, 0]}\nplayers: {H6: {pos: [0, 5], seat: 1}, H7: {pos: [0, -5], seat: 2}}", 1,
      with_a_handicap};
  Pads pads;
  for (int seat = 0; seat < 2; ++seat) pads.push_back(pad({1, 0}, {Button::Switch}));
  trial.run(60, pads);
  CHECK(length(trial.player("H6").vel) / length(trial.player("H7").vel) == doctest::Approx(0.8).epsilon(0.05));
}

TEST_CASE("levelled teams are as good as each other, and keep their stars") {
  const MatchSetup match = catalogue::load_setup({.team = {"brazil", "reds"}, .level_teams = true}, game_files()).match;
  CHECK(overall(match.teams.home) == doctest::Approx(overall(match.teams.away)).epsilon(0.01));
  CHECK(match.teams.home.squad[6].ratings.shooting > 0.1);
}

}  // namespace toepoke::testing
