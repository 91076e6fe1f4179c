#include <doctest/doctest.h>

#include "support/dribbler.hpp"

namespace toepoke::testing {
namespace {

Tweak seats_for(std::initializer_list<Side> sides, Assist switching = Assist::Full) {
  return [sides = std::vector<Side>{sides}, switching](GameSetup& setup) {
    for (const Side side : sides) setup.seats.push_back({side, {.switching = switching}});
  };
}

Tweak with_switching(Assist assist) {
  return [=](GameSetup& setup) { setup.seats[0].assists.switching = assist; };
}

}  // namespace

TEST_CASE("control goes to the receiver as the pass is struck, and he ignores the stick while it bends the ball") {
  Trial trial = scenario("lob");
  REQUIRE(trial.run_until_touch(TouchKind::Lob, 1));
  CHECK(trial.seated() == trial.index("H7"));
  trial.run(1, pad({}));
  Trial left_alone = trial;
  trial.run(3, pad({-1, 1}));
  left_alone.run(3, pad({}));
  CHECK(trial.ball().spin.z > 0);
  CHECK(distance(trial.player("H7").vel, left_alone.player("H7").vel) < 1);
}

TEST_CASE("with full assist control follows the race for the ball; with less it waits for the button") {
  Trial full = scenario("wrong_man");
  full.run_for(0.4, pad({}));
  CHECK(full.seated() == full.index("H2"));

  for (const Assist assist : {Assist::Light, Assist::Off}) {
    Trial trial = scenario("wrong_man", 1, with_switching(assist));
    trial.run_for(0.4, pad({}));
    CHECK(trial.seated() == trial.index("H7"));
    trial.press(Button::Switch, {});
    CHECK(trial.seated() == trial.index("H2"));
  }
}

TEST_CASE("with the assist off a pass does not take control with it") {
  Trial trial = scenario("lob", 1, with_switching(Assist::Off));
  REQUIRE(trial.run_until_touch(TouchKind::Lob, 1));
  trial.run_for(2);
  CHECK(trial.seated() == trial.index("H5"));
}

TEST_CASE("control never flicks to a player and straight back unless the ball has been played") {
  Trial trial{"", 5, seats_for({Side::Home})};
  int switches = 0;
  PlayerIndex before = nobody;
  Tick switched_at = long_ago;
  for (Tick tick = 0; tick < 7200; ++tick) {
    const PlayerIndex had = trial.seated();
    trial.run(1, pad({}));
    if (trial.seated() == had) continue;
    ++switches;
    const bool played_since = trial.match().last_touch.tick >= switched_at || trial.phase() != Phase::Play;
    CHECK((trial.seated() != before || played_since || trial.match().tick - switched_at >= 30));
    before = had;
    switched_at = trial.match().tick;
  }
  CHECK(switches > 20);
}

TEST_CASE("four people mashing buttons never take one another's players") {
  Trial trial{"", 2, seats_for({Side::Home, Side::Home, Side::Home, Side::Away})};
  Random random{9};
  for (int burst = 0; burst < 900; ++burst) {
    Pads pads;
    for (int seat = 0; seat < trial.game().seats().size(); ++seat) {
      const Vec2 stick = eight_way(random.below(8));
      pads.push_back({stick, static_cast<unsigned>(random.below(32))});
    }
    for (Tick tick = 0; tick < 8; ++tick) {
      const PerSeat<Seat> before = trial.game().seats();
      trial.run(1, pads);
      for (int seat = 0; seat < trial.game().seats().size(); ++seat) {
        REQUIRE(std::ranges::count(trial.game().seats(), trial.seated(seat), &Seat::player) == 1);
        REQUIRE(trial.match().plays_for(trial.seated(seat), before[seat].setup.side));
      }
    }
  }
}

TEST_CASE("a person's keeper cannot be made to throw it into his own net") {
  for (const Button button : {Button::Pass, Button::Shoot, Button::Lob}) {
    for (int heading = 3; heading <= 5; ++heading) {
      Trial trial = scenario("keeper_holds");
      trial.press(button, eight_way(heading));
      CHECK(trial.run_until_touch(0.5, pad(eight_way(heading)))->vel.x > 0);
    }
  }
}

TEST_CASE("a person's keeper plays the ball where the stick points, or by himself after four seconds") {
  Trial pressed = scenario("keeper_holds");
  CHECK(pressed.seated() == pressed.index("H1"));
  Trial left_alone = pressed;
  Trial punted = pressed;
  punted.press(Button::Lob, {1, 0}, 25);
  const auto punt = punted.run_until_touch(TouchKind::Lob, 0.5, pad({1, 0}));
  REQUIRE(punt);
  CHECK(punt->part == BodyPart::Foot);

  pressed.press(Button::Pass, {1, -1});
  const auto thrown = pressed.run_until_touch(TouchKind::Throw, 0.5, pad({1, -1}));
  REQUIRE(thrown);
  CHECK(pressed.match().last_touch.receiver == pressed.index("H2"));

  const auto released = left_alone.run_until_touch(5, pad({}));
  REQUIRE(released);
  CHECK(to_seconds(released->tick) == doctest::Approx(4).epsilon(0.05));
}

}  // namespace toepoke::testing
