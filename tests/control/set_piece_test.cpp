// A person's set pieces: the time that he has, the guide, and penalties.
#include <doctest/doctest.h>

#include "game/snapshot_of.hpp"
#include "match/snapshot.hpp"
#include "support/classic.hpp"
#include "support/dribbler.hpp"

namespace toepoke::testing {
namespace {

void wait_until_ready(Trial& trial) {
  REQUIRE(trial.run_until([&] { return trial.match().referee.ball_is_live(); }, 10, pad({})));
}

SeenSetPiece seen_set_piece(const Trial& trial) { return snapshot_of(trial.game()).set_piece.value(); }

// How far from where the guide showed, just before he let go, the ball comes down.
double misses_guide_by(Trial trial, Button button, Vec2 stick, Tick held) {
  trial.run(30, pad(stick));
  trial.press(button, stick, held);
  const Vec3 shown = seen_set_piece(trial).guide.value().to;
  REQUIRE(trial.run_until_touch(1, pad(stick)));
  const BallPath& path = trial.match().ball;
  Tick ticks = 1;
  while (path.in(ticks).hit == Obstacle::None && (path.in(ticks).vel.z > 0 || path.in(ticks).pos.z > shown.z)) ++ticks;
  return distance(path.in(ticks).pos.xy(), shown.xy());
}

void without_error(GameSetup& setup) { setup.match.player_tuning.home.kick.dead_ball_error.value = 0; }

// Out of 100, against the CPU.
double penalties_scored(const Trial& penalty, Button button, double across, Tick held) {
  constexpr int kicks = 1000;
  const auto setup = std::make_shared<const GameSetup>(penalty.game().setup());
  int goals = 0;
  for (std::uint64_t seed = 1; seed <= kicks; ++seed) {
    Game game{setup, seed};
    const Match& match = game.match();
    const Vec2 stick{0, seed % 2 == 0 ? across : -across};
    Pads pads{1};
    while (!match.referee.ball_is_live()) game.tick(pads);
    for (Tick tick = 0; match.last_touch.player == nobody; ++tick) {
      pads[0] = tick < held ? pad(stick, {button}) : pad(stick);
      game.tick(pads);
    }
    while (match.referee.phase() == Phase::Play && match.ball.ticks_to_goal(match.pitch(), 1)) game.tick(pads);
    goals += match.referee.score.home;
  }
  return 100.0 * goals / kicks;
}

}  // namespace

TEST_CASE("a taker's six seconds start when he is ready, and the last three are counted down") {
  Trial trial = scenario("long_walk_to_a_corner");
  wait_until_ready(trial);
  REQUIRE(to_seconds(trial.match().tick) > 3);
  for (const int shown : {0, 0, 0, 3, 2, 1}) {
    for (Tick tick = 0; tick < ticks_per_second; ++tick) {
      REQUIRE(seen_set_piece(trial).countdown.value_or(0) == shown);
      trial.run(1);
    }
  }
  CHECK(trial.touches().empty());
  CHECK(trial.run_until_touch(0.5));
}

TEST_CASE("a throw comes down on its guide, whichever way and however long it is aimed") {
  for (const double strength : {22.0, 14.0}) {
    Trial ready = scenario("throw_out_of_range", 1, [&](GameSetup& setup) {
      without_error(setup);
      setup.match.player_tuning.home.kick.fastest_throw.value = strength;
    });
    wait_until_ready(ready);
    for (int way = 0; way <= 4; ++way) {
      for (const auto& [button, held] : {std::pair{Button::Pass, 3}, {Button::Pass, 29}, {Button::Lob, 29}}) {
        INFO(strength, " m/s, way ", way, ", held ", held);
        CHECK(misses_guide_by(ready, button, eight_way(way), held) < 1.5);
      }
    }
  }
}

TEST_CASE("a corner that is beyond the taker's strength comes down on its guide too") {
  Trial ready = scenario("long_walk_to_a_corner", 1, [](GameSetup& setup) {
    without_error(setup);
    setup.match.player_tuning.home.kick.fastest.value = 22;
  });
  wait_until_ready(ready);
  CHECK(misses_guide_by(ready, Button::Lob, eight_way(3), 29) < 1.5);
}

TEST_CASE("the assist picks for a throw only a man who is in range") {
  const auto receiver_at = [](double range) {
    Trial trial = classic(
        "restart: {{kind: throw_in, team: home, pos: [0, -34]}}\n"
        "players: {{H2: {{pos: [0, -33], seat: 1}}, H7: {{pos: [3, {}], still: true}}}}",
        range - 34);
    REQUIRE(take(trial, Button::Pass, {0, 1}));
    return trial.match().last_touch.receiver;
  };
  CHECK(receiver_at(17) != nobody);
  CHECK(receiver_at(26) == nobody);

  Trial trial = scenario("throw_out_of_range");
  wait_until_ready(trial);
  trial.run(1, pad(eight_way(1)));
  CHECK(distance(seen_set_piece(trial).guide.value().to.xy(), trial.ball().pos.xy()) < 22.5);
}

TEST_CASE("a penalty hit hard into a corner scores 70 to 85 times in 100, and more than any that is not aimed") {
  // As in a shoot-out, somebody goes in goal.
  const Trial in_the_cage{
      "mode: cage\nseconds: 9\nrestart: {kind: penalty, team: home}\n"
      "players: {H3: {pos: [16.1, 0], seat: 1}, A1: {pos: [22, 0]}}",
      1, [](GameSetup& setup) { setup.match.teams.away.formation[0].role = Role::Keeper; }};
  for (const Trial& penalty : {scenario("penalty_down_the_middle"), in_the_cage}) {
    INFO(penalty.match().setup->mode.id);
    const double aimed = penalties_scored(penalty, Button::Shoot, 1, 30);
    CHECK(aimed >= 70);
    CHECK(aimed <= 85);
    CHECK(penalties_scored(penalty, Button::Shoot, 0, 15) < aimed);
    CHECK(penalties_scored(penalty, Button::Shoot, 0, 30) < aimed);
    CHECK(penalties_scored(penalty, Button::Lob, 0, 3) < aimed);
  }
}

TEST_CASE("a penalty between two people has no guide, and neither body gives its stick away") {
  Trial sticks_over = scenario("penalty_between_people");
  Trial sticks_centred = sticks_over;
  sticks_over.run_for(2);
  sticks_centred.run(to_ticks(2), Pads{2});
  const SeenSetPiece seen = seen_set_piece(sticks_over);
  CHECK(!seen.guide);
  CHECK(seen.aims_hidden);
  CHECK(seen.keepers_seat == 1);
  for (const char* id : {"H11", "A1"}) {
    CHECK(sticks_over.player(id).facing == sticks_centred.player(id).facing);
    CHECK(sticks_over.player(id).pos == sticks_centred.player(id).pos);
  }

  Trial against_the_cpu = scenario("penalty_down_the_middle");
  wait_until_ready(against_the_cpu);
  CHECK(seen_set_piece(against_the_cpu).guide);
}

}  // namespace toepoke::testing
