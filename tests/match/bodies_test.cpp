#include <algorithm>

#include <doctest/doctest.h>

#include "match/bodies/jostle.hpp"
#include "match/bodies/movement.hpp"
#include "match/bodies/neighbours.hpp"
#include "support/dribbler.hpp"

namespace toepoke::testing {
namespace {

const MovementTuning& legs() { return default_setup().match.player_tuning.home.movement; }

// H7 is a person's and far from the ball, which another side's player has.
Trial runner(Vec2 from, const Tweak& tweak = {}) {
  return Trial{fmt::format("seconds: 60\nball: {{pos: [-36, -15, 0]}}\nplayers: {{H7: {{pos: {}, seat: 1}}, A2: {{pos: "
                           "[-35.3, -15], seat: 2}}}}",
                           yaml(from)),
               1, tweak};
}

}  // namespace

TEST_CASE("a player takes a few ticks to get up to speed, and sprints faster than he runs") {
  Trial trial = runner({0, 10});
  trial.run(3, pad({1, 0}));
  CHECK(trial.player("H7").vel.x < legs().run_speed / 2);
  trial.run(15, pad({1, 0}));
  CHECK(trial.player("H7").vel.x == doctest::Approx(legs().run_speed.value));
  trial.run(15, pad({5, 0}, {Button::Sprint}));
  CHECK(trial.player("H7").vel.x == doctest::Approx(legs().sprint_speed.value));
  CHECK(legs().sprint_speed > legs().run_speed);
}

TEST_CASE("the movement model predicts where he will be") {
  Trial trial = runner({0, 10});
  trial.run(20, pad({1, 0}));
  const Vec2 predicted = position_after(trial.match(), trial.player("H7"), {0, 10}, 25);
  trial.run(25, pad({0, 1}));
  CHECK(distance(predicted, trial.player("H7").pos) < 1e-9);
}

TEST_CASE("sprinting tires him down to a run, and rest brings it back") {
  Trial trial = runner({0, 5});
  for (int length = 0; length < 20 && trial.player("H7").stamina > 0; ++length)
    trial.run_for(2, pad({length % 2 == 0 ? 1.0 : -1.0, 0}, {Button::Sprint}));
  REQUIRE(trial.player("H7").stamina == 0);
  trial.run_for(1, pad({0, 1}, {Button::Sprint}));
  CHECK(length(trial.player("H7").vel) == doctest::Approx(legs().run_speed.value));
  CHECK(trial.run_until([&] { return trial.player("H7").stamina > 0.4; }, 15, pad({})));
}

TEST_CASE("walls, corners and nets keep a player in") {
  for (int heading = 0; heading < 8; ++heading) {
    for (const Vec2 from : {Vec2{20, 6}, Vec2{30, -3}, Vec2{20, 24}, Vec2{38, 10}, Vec2{40.9, 4.9}}) {
      Trial trial = runner(from);
      trial.run_for(8, pad(eight_way(heading), {Button::Sprint}));
      const Vec2 pos = trial.player("H7").pos;
      const bool in_a_net = std::abs(pos.y) < 4.6 && std::abs(pos.x) < 40.6;
      INFO(yaml(pos));
      CHECK((in_a_net || distance(trial.match().pitch().kept_inside(pos, legs().body_radius), pos) < 0.05));
    }
  }
}

TEST_CASE("players who run into each other do not pass through, and the stronger shoves the weaker") {
  const auto meeting_point = [](double home_strength) {
    Trial trial = scenario("shove", 1,
                           [=](GameSetup& setup) { setup.match.teams.home.squad[6].ratings.strength = home_strength; });
    trial.run_to_the_end();
    CHECK(trial.player("A2").pos.x - trial.player("H7").pos.x > 2 * legs().body_radius - 0.05);
    return trial.player("H7").pos.x + trial.player("A2").pos.x;
  };
  CHECK(std::abs(meeting_point(0)) < 0.1);
  CHECK(meeting_point(1) > 1);
}

TEST_CASE("only bodies that are near something go to Box2D") {
  const Trial trial{
      "seconds: 1\nball: {pos: [0, 0, 0]}\nplayers: {H2: {pos: [5, 5]}, H3: {pos: [5, 6]}, H4: {pos: [-9, 9]}, H5: "
      "{pos: [0, 23.5]}}"};
  const auto crowded = crowded_players(trial.match());
  CHECK(std::vector(crowded.begin(), crowded.end()) ==
        std::vector{trial.index("H2"), trial.index("H3"), trial.index("H5")});
}

TEST_CASE("two who brush past each other move the same whether or not a jostle elsewhere needs Box2D") {
  const auto passing_with = [](const std::string& others) {
    Trial trial{
        fmt::format("seconds: 1\nball: {{pos: [20, 0, 0]}}\nplayers: {{H7: {{pos: [5.1, 5.3], vel: [7, 1], seat: 1}}, "
                    "A2: {{pos: [5.2, 6.5], still: true}}, H3: {{pos: [-9, 9], still: true}}, {}}}",
                    others)};
    REQUIRE(crowded_players(trial.match()).size() >= 2);
    trial.run(1, pad({1, 0}));
    return std::pair{trial.player("H7").pos, trial.player("A2").pos};
  };
  CHECK(passing_with("H4: {pos: [-9, 9.5], still: true}") == passing_with("H4: {pos: [-9, 15], still: true}"));
}

TEST_CASE("a look for neighbours misses nobody in range, on a pitch of any size") {
  Random random{1};
  const auto anywhere = [&] { return Vec2{random.uniform(-100, 100), random.uniform(-100, 100)}; };
  for (int round = 0; round < 500; ++round) {
    Neighbours neighbours;
    PerPlayer<Vec2> players;
    for (PlayerIndex index = 0; !players.full(); ++index) neighbours.add(index, players.push_back(anywhere()));
    const Vec2 place = anywhere();
    const double range = random.uniform(0, 80);
    std::vector<PlayerIndex> found;
    neighbours.for_each_near(place, range, [&](PlayerIndex index) { found.push_back(index); });
    REQUIRE(std::ranges::is_sorted(found));
    for (PlayerIndex index = 0; index < players.size(); ++index) {
      if (within(players[index], place, range)) REQUIRE(std::ranges::count(found, index) == 1);
    }
  }
}

}  // namespace toepoke::testing
