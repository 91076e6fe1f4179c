// Each rating changes something that a person would notice, and so do the circumstances of a kick.
#include <doctest/doctest.h>

#include "match/touches/strike.hpp"
#include "support/dribbler.hpp"

namespace toepoke::testing {
namespace {

Tweak rating(double Ratings::* which, double value) {
  return [=](GameSetup& setup) {
    for (const Side side : both_sides) {
      for (Footballer& footballer : setup.match.teams[side].squad) footballer.ratings.*which = value;
    }
  };
}

// The root mean square of how far off line a tapped kick goes, in degrees.
double scatter(Button button, const Tweak& tweak) {
  constexpr int kicks = 40;
  double squares = 0;
  for (int seed = 0; seed < kicks; ++seed) {
    Trial trial = dribbler({1, 0}, false, 30, seed, "", tweak);
    trial.press(button, {1, 0});
    trial.run(9, pad({1, 0}));
    squares += std::pow(degrees(angle_of(trial.touches().back().vel.xy())), 2);
  }
  return std::sqrt(squares / kicks);
}

}  // namespace

TEST_CASE("pace covers more ground, and agility turns sooner") {
  const auto covered = [](double pace) {
    return dribbler({1, 0}, false, 180, 1, "", rating(&Ratings::pace, pace)).player("H7").pos.x;
  };
  CHECK(covered(1) > covered(-1) + 3);

  const auto overrun = [](double agility) {
    Trial trial = dribbler({1, 0}, false, 60, 1, "", rating(&Ratings::agility, agility));
    const double from = trial.player("H7").pos.x;
    trial.run(20, pad({-1, 0}));
    return trial.player("H7").pos.x - from;
  };
  CHECK(overrun(-1) > overrun(1) + 0.7);
}

TEST_CASE("control keeps the ball closer") {
  const auto furthest = [](double control) {
    Trial trial = dribbler({1, 0}, false, 60, 1, "", rating(&Ratings::control, control));
    double gap = 0;
    for (Tick tick = 0; tick < 120; ++tick) {
      trial.run(1, pad({1, 0}));
      gap = std::max(gap, distance(trial.player("H7").pos, trial.ball().pos.xy()));
    }
    return gap;
  };
  CHECK(furthest(-1) > furthest(1) + 0.25);
}

TEST_CASE("passing and shooting each make their own kind of kick straighter") {
  CHECK(scatter(Button::Pass, rating(&Ratings::passing, -1)) > 2 * scatter(Button::Pass, rating(&Ratings::passing, 1)));
  CHECK(scatter(Button::Shoot, rating(&Ratings::shooting, -1)) >
        2 * scatter(Button::Shoot, rating(&Ratings::shooting, 1)));
  CHECK(scatter(Button::Pass, rating(&Ratings::shooting, -1)) == scatter(Button::Pass, rating(&Ratings::shooting, 1)));
}

TEST_CASE("tackling wins a ball that a poor tackler's slide just misses") {
  CHECK(scenario("slide_at_full_stretch", 1, rating(&Ratings::tackling, 1)).run_until_touch(TouchKind::Tackle, 0.5));
  CHECK_FALSE(
      scenario("slide_at_full_stretch", 1, rating(&Ratings::tackling, -1)).run_until_touch(TouchKind::Tackle, 0.5));
}

TEST_CASE("keeping stops more shots") {
  const auto conceded = [](double keeping) {
    int goals = 0;
    for (int seed = 0; seed < 150; ++seed) {
      Trial trial = scenario("shot_for_the_corner", seed, rating(&Ratings::keeping, keeping));
      trial.run_to_the_end();
      goals += trial.score().home;
    }
    return goals;
  };
  CHECK(conceded(-1) > conceded(1) + 15);
}

TEST_CASE("a kick's error grows with power, pressure, a bad body angle and each first-time kick in a row") {
  const Trial trial = dribbler({1, 0}, false, 60, 1, "  A2: {pos: [20, 20], still: true}");
  const PlayerIndex kicker = trial.index("H7");
  const auto deviation = [&](const Match& match, Vec3 velocity) { return kick_deviation(match, kicker, {}, velocity); };
  const double easy = deviation(trial.match(), {15, 0, 0});
  CHECK(deviation(trial.match(), {35, 0, 0}) > 1.3 * easy);
  CHECK(deviation(trial.match(), {-15, 0, 0}) > 1.3 * easy);

  Match pressed = trial.match();
  pressed.players[trial.index("A2")].pos = trial.player("H7").pos + Vec2{0, 1.2};
  CHECK(deviation(pressed, {15, 0, 0}) > 1.3 * easy);

  Trial first_time = scenario("first_time_pass");
  REQUIRE(first_time.run_until_touch(TouchKind::Pass, 1));
  CHECK(first_time.match().first_time_kicks == 1);
  Match hurried = trial.match();
  hurried.first_time_kicks = 1;
  const double after_one = deviation(hurried, {15, 0, 0});
  hurried.first_time_kicks = 2;
  CHECK(after_one > 1.2 * easy);
  CHECK(deviation(hurried, {15, 0, 0}) > 1.2 * after_one);
}

}  // namespace toepoke::testing
