// Without the ball: cover, tackles, and who goes for a loose one.
#include <doctest/doctest.h>

#include "ai/defence/cover.hpp"
#include "ai/senses.hpp"
#include "core/trig.hpp"
#include "support/dribbler.hpp"

namespace toepoke::testing {
namespace {

// A2 goes in on a person who stands on the ball. Gives the ticks at which he lunged and poked.
std::pair<Tick, Tick> duel(std::uint64_t seed) {
  Trial trial{"seconds: 5\nball: {pos: [0.6, 0, 0]}\nplayers: {H7: {pos: [0, 0], seat: 1}, A2: {pos: [7, 0]}}", seed};
  const Transcript& heard = trial.listen();
  REQUIRE(trial.run_until([&] { return heard.did(1, "lunge"); }, 3, pad({})));
  const Tick lunged = trial.match().tick;
  CHECK(trial.clip("A2").use == ClipUse::SetOff);
  REQUIRE(trial.run_until(
      [&] { return trial.clip("A2").use == ClipUse::Poke || trial.clip("A2").use == ClipUse::Slide; }, 1, pad({})));
  return {lunged, trial.match().tick};
}

}  // namespace

TEST_CASE("a defender values the lines of a pass and a shot, and not being a second tackler") {
  const Trial trial = scenario("clear_sight");
  const auto worth = [&](Vec2 spot) { return rate_cover(trial.game().situation_of(trial.index("A3")), spot).total(); };
  CHECK(worth({41, 0}) > worth({41, 3.5}));
  CHECK(worth({40, 0}) > worth({35, 0}) + 0.5);

  Trial marking = scenario("two_to_mark");
  const Transcript& heard = marking.listen();
  marking.run(1, pad({}));
  const auto look = heard.answers(marking.index("A3"), cover_question).at(0);
  CHECK(look.count("his man") == 1);
  CHECK(look.count("a pass line") >= 1);
  CHECK(look.count("nearby") == 2);
}

TEST_CASE("when their man can see the goal the others run to cover it, until one of them does") {
  Trial trial = scenario("clear_sight");
  const TeamPlan& plan = trial.game().plan(Side::Away);
  const Transcript& heard = trial.listen();
  CHECK(plan.goal_is_open);
  CHECK(sight_of_goal(trial.game().situation_of(trial.index("H10")), {33.6, 0}, {52.5, 0}) == 1);
  REQUIRE(trial.run_until([&] { return !plan.goal_is_open; }, 1, pad({})));
  CHECK(heard.did(trial.index("A3"), "block the shot"));
  CHECK(heard.did(trial.index("A4"), "block the shot"));
  trial.run(1, pad({}));

  CHECK(heard.did(trial.index("A3"), "mark and cover"));
}

TEST_CASE("a spare defender backs up a man who is blocking the shot by standing on its line") {
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    Trial trial = scenario("behind_the_blocker", seed, [](GameSetup& setup) {
      clear_headed(setup);
      setup.ai.away.shape.line_behind_ball.value = 6;  // which leaves room behind the blocker
    });
    const Transcript& heard = trial.listen();
    trial.run_for(1, pad({}));
    CHECK(heard.chose(trial.index("A3"), "the shot line"));
  }
}

TEST_CASE("a second defender who is near the ball and on the wrong side gets goal-side") {
  Trial trial{
      "seconds: 5\nball: {pos: [0.6, 0, 0]}\nplayers: {H7: {pos: [0, 0], seat: 1}, A2: {pos: [3.4, 0]}, A5: {pos: [-2, "
      "2]}}"};
  const Transcript& heard = trial.listen();
  trial.run_for(0.4, pad({}));
  CHECK(heard.did(trial.index("A5"), "get goal-side"));
  CHECK(trial.player("A5").pos.x > 0.6);
}

TEST_CASE("while the ball is contested the rest keep away, and the last man stays back") {
  Trial trial = scenario("scrap");
  const Transcript& heard = trial.listen();
  trial.run(6);
  CHECK(heard.did(trial.index("H7"), "go for the ball"));
  CHECK(heard.did(trial.index("H8"), "keep away"));
  CHECK(heard.did(trial.index("H3"), "guard the goal"));
  CHECK(length(trial.player("H8").pos) > length(Vec2{-2, 3.5}));
}

TEST_CASE("a tackle comes after a delay that varies, and a lunge that can be seen") {
  std::set<Tick> lunges;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    const auto [lunged, poked] = duel(seed);
    lunges.insert(lunged);
    CHECK(poked - lunged >= default_setup().level.away.wind_up.ticks());
  }
  CHECK(lunges.size() >= 4);
}

TEST_CASE("a tackler goes by where the ball was going a moment ago") {
  Trial trial = dribbler({1, 0}, false, 40, 1, "  A2: {pos: [20, 0]}");
  REQUIRE(trial.run_until_touch(0.5, pad({0, 1})));
  trial.run(3, pad({0, 1}));
  CHECK(trial.mind("A2").glimpse.vel.x > 4);
  trial.run(default_setup().level.away.aim_lag.ticks(), pad({0, 1}));
  CHECK(trial.mind("A2").glimpse.vel.y > 4);
}

TEST_CASE("he gives up a hopeless ball, and his side stands as if its winner had it") {
  Trial trial = scenario("lost_cause");
  const Transcript& heard = trial.listen();
  trial.run(10);
  CHECK(!heard.did(trial.index("A7"), "go for the ball"));
  CHECK(heard.did(trial.index("A8"), "as if they had it"));
  CHECK(trial.game().plan(Side::Away).focus.y > trial.ball().pos.y + 2);
}

TEST_CASE("he saves his legs for a safe ball, sprints for a close one, and always sprints if it is going in") {
  const auto sprints = [](const std::string& ball, Vec2 opponent) {
    Trial trial{"seconds: 2\nball: {" + ball + "}\nplayers: {H2: {pos: [-18, 12]}, A7: {pos: " + yaml(opponent) + "}}"};
    trial.run(5);
    return trial.player("H2").sprinting;
  };
  CHECK(!sprints("pos: [-30, 0, 0]", {30, 0}));
  CHECK(sprints("pos: [-30, 0, 0]", {-18, -13}));
  CHECK(sprints("pos: [-30, 0, 0], vel: [-11, 0, 0]", {30, 0}));
}

TEST_CASE("a CPU team-mate leaves a ball to a person who is running for it, and goes if he is not") {
  for (const bool going : {true, false}) {
    Trial trial = scenario("my_ball", 1, [](GameSetup& setup) { setup.seats[0].assists.switching = Assist::Off; });
    CHECK(trial.run_until_touch(3, going ? pad({1, 0}, {Button::Sprint}) : pad({})).value().player ==
          trial.index(going ? "H7" : "H8"));
  }
}

TEST_CASE("a person cannot shield the ball against a wall for ever") {
  const Pitch& pitch = default_setup().match.mode.pitch;
  Random random{1};
  for (int attempt = 0; attempt < 300; ++attempt) {
    const Vec2 by_the_wall = pitch.kept_inside(direction_at(random.uniform(-pi, pi)) * pitch.length, 0.5);
    const Vec2 ball = pitch.kept_inside(by_the_wall, random.uniform(0.3, 1));
    const Vec2 shield = pitch.kept_inside(ball + direction_at(random.uniform(-pi, pi)) * 0.53, 0.5);
    const Vec2 presser = pitch.kept_inside(shield + direction_at(random.uniform(-pi, pi)) * 3, 0.5);
    const std::string text =
        fmt::format("seconds: 9\nball: {{pos: {}}}\nplayers: {{H2: {{pos: {}, seat: 1}}, A7: {{pos: {}}}}}",
                    yaml(at_height(ball, 0)), yaml(shield), yaml(presser));
    Trial trial{text};
    const auto moved = [&] { return !within(trial.ball().pos.xy(), ball, 2) || trial.carries("A7"); };
    CHECK_MESSAGE(trial.run_until(moved, 8, pad({})), text);
  }
}

}  // namespace toepoke::testing
