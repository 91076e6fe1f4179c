#include <doctest/doctest.h>

#include "control/buttons.hpp"
#include "match/clips/playback.hpp"
#include "support/dribbler.hpp"

namespace toepoke::testing {
namespace {

// The first seat defends with H2; the second runs A7 along -x with the ball.
Pads duel(Pad defender, Vec2 attacker = {-1, 0}) {
  Pads pads;
  pads.push_back(defender);
  pads.push_back(pad(attacker));
  return pads;
}

bool run_until_tackle(Trial& trial, const Pads& pads, Tick limit) {
  for (; limit > 0; --limit) {
    trial.run(1, pads);
    if (!trial.touches().empty() && trial.touches().back().kind == TouchKind::Tackle) return true;
  }
  return false;
}

}  // namespace

TEST_CASE("holding pass presses the carrier and takes the ball, and he stumbles") {
  Trial trial = scenario("duel");
  trial.run(10, duel({}));
  REQUIRE(run_until_tackle(trial, duel(pad({}, {Button::Pass})), 150));
  CHECK(trial.touches().back().player == trial.index("H2"));
  CHECK(trial.clip("A7").use == ClipUse::Stumble);
}

TEST_CASE("a press begun as a tackle never kicks") {
  Trial trial = scenario("duel");
  trial.run(10, duel({}));
  REQUIRE(run_until_tackle(trial, duel(pad({}, {Button::Pass})), 150));
  trial.run(60, duel(pad({}, {Button::Pass}), {}));
  trial.run(30, duel({}, {}));
  CHECK(std::ranges::count(trial.touches(), TouchKind::Pass, &Touch::kind) == 0);
}

TEST_CASE("a slide that finds the ball knocks it away and the carrier down, and he gets up again") {
  Trial trial = scenario("duel");
  while (distance(trial.player("H2").pos, trial.ball().pos.xy()) > 4.5) trial.run(1, duel({}));
  REQUIRE(run_until_tackle(trial, duel(pad({1, -1}, {Button::Shoot})), 25));
  CHECK(trial.clip(trial.touches().back()).use == ClipUse::Slide);
  CHECK(trial.clip("A7").use == ClipUse::Fall);
  trial.run(60, duel({}));
  CHECK(length(trial.player("A7").vel) > 5);
}

TEST_CASE("a missed slide costs time") {
  Trial slid = scenario("duel");
  slid.run(10, duel(pad({0, 1})));
  Trial ran = slid;
  slid.run(3, duel(pad({0, 1}, {Button::Shoot})));
  slid.run(30, duel(pad({0, 1})));
  CHECK(slid.clip("H2").use == ClipUse::Slide);
  CHECK(busy_for(slid.match(), slid.player("H2")) > 10);
  slid.run(27, duel(pad({0, 1})));
  ran.run(60, duel(pad({0, 1})));
  CHECK(slid.player("H2").pos.y < ran.player("H2").pos.y - 2.5);
}

TEST_CASE("lob brings the keeper out while the other side has the ball") {
  const auto keeper_comes_to = [](Pad held) {
    Trial trial = scenario("keeper_out");
    trial.run(70, duel(held, {}));
    return trial.player("H1").pos.x;
  };
  CHECK(keeper_comes_to(pad({}, {Button::Lob})) > keeper_comes_to({}) + 5);
}

TEST_CASE("the match's designated player is pulled to a loose ball, unless switch is held") {
  Trial pulled = scenario("loose_ball");
  Trial cancelled = pulled;
  CHECK(pulled.run_until_touch(2, pad({})));
  CHECK_FALSE(cancelled.run_until_touch(2, pad({}, {Button::Switch})));
}

TEST_CASE("switch cancels a pull that begins while it is already held") {
  Trial trial = scenario("tap_shot");
  trial.press(Button::Shoot, {1, 1}, 2);
  REQUIRE(trial.run_until_touch(TouchKind::Shot, 1, pad({1, 1})));
  trial.run_for(0.4, pad({}, {Button::Switch}));
  CHECK(pull_is_cancelled(trial.game().seats()[0], trial.match().tick, trial.game().setup().control.home.buttons));
}

TEST_CASE("his rival is only tugged towards it") {
  Trial trial = scenario("even_race");
  REQUIRE(trial.match().outlook.first == trial.index("A2"));
  trial.run(15, pad({0, 1}));
  const Vec2 velocity = trial.player("H7").vel;
  CHECK(velocity.x > 0.5);
  CHECK(velocity.y > velocity.x);
}

}  // namespace toepoke::testing
