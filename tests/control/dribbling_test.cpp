// Close control of a free ball, with eight-way input. Run with -s to see the figures.
#include <doctest/doctest.h>

#include "support/dribbler.hpp"

namespace toepoke::testing {
namespace {

double gap_to_ball(const Trial& trial) { return distance(trial.player("H7").pos, trial.ball().pos.xy()); }

// It never gets more than two metres from him, and half a second later both are going the new way.
bool keeps_it(Trial& trial, Vec2 direction, bool sprint) {
  if (trial.run_until([&] { return gap_to_ball(trial) > 2 || !trial.carries("H7"); }, 0.5, running(direction, sprint)))
    return false;
  return dot(unit(trial.ball().vel.xy()), direction) > 0.95 && dot(unit(trial.player("H7").vel), direction) > 0.9;
}

double share_kept(int eighths, bool sprint) {
  int tries = 0;
  int kept = 0;
  for (int heading = 0; heading < 8; ++heading) {
    for (Tick ticks = 40 + heading % 3; ticks < 95; ticks += 3) {
      Trial trial = dribbler(eight_way(heading), sprint, ticks, ++tries);
      if (keeps_it(trial, eight_way(heading + (tries % 2 == 0 ? eighths : -eighths)), sprint)) ++kept;
    }
  }
  return static_cast<double>(kept) / tries;
}

}  // namespace

TEST_CASE("a runner keeps the ball through turns and a full reverse, 19 times in 20") {
  for (const bool sprint : {false, true}) {
    for (const int eighths : {1, 2, 4}) {
      CAPTURE(sprint);
      CAPTURE(eighths);
      CHECK(share_kept(eighths, sprint) >= 0.95);
    }
  }
}

TEST_CASE("whenever the stick is pulled back, the ball is going the other way within a quarter of a second") {
  for (const bool sprint : {false, true}) {
    for (Tick ticks = 20; ticks < 140; ++ticks) {
      Trial trial = dribbler({1, 0}, sprint, ticks);
      INFO("sprint ", sprint, ", after ", ticks);
      CHECK(trial.run_until([&] { return trial.ball().vel.x < 0; }, 0.25, running({-1, 0}, sprint)));
    }
  }
}

TEST_CASE("he keeps it through ten quick turns in a row") {
  Random random{3};
  int lost = 0;
  for (int run = 0; run < 60; ++run) {
    Trial trial = dribbler({1, 0}, false, 60, run);
    for (int turn = 0; turn < 10; ++turn) trial.run(6 + random.below(20), pad(eight_way(random.below(8))));
    if (!trial.carries("H7")) ++lost;
  }
  CHECK(lost <= 3);
}

TEST_CASE("on a straight run the ball swings at least 0.3 m off his foot, and further at a sprint") {
  const auto swing = [](bool sprint) {
    Trial trial = dribbler({1, 0}, sprint, 60);
    trial.run_until_touch(2, running({1, 0}, sprint));
    const double at_the_touch = gap_to_ball(trial);
    double furthest = 0;
    for (const std::size_t touches = trial.touches().size(); trial.touches().size() == touches;) {
      furthest = std::max(furthest, gap_to_ball(trial));
      trial.run(1, running({1, 0}, sprint));
    }
    return furthest - std::max(at_the_touch, gap_to_ball(trial));
  };
  CHECK(swing(false) >= 0.3);
  CHECK(swing(true) > swing(false));
}

TEST_CASE("an unburdened chaser gains on him, pace for pace") {
  for (const bool sprint : {false, true}) {
    Trial trial = scenario("chase");
    Pads pads;
    pads.push_back(running({1, 0}, sprint));
    pads.push_back(running({1, 0}, sprint));
    trial.run(30, pads);
    const double before = distance(trial.player("H7").pos, trial.player("A2").pos);
    trial.run(120, pads);
    CHECK(trial.carries("H7"));
    CHECK(distance(trial.player("H7").pos, trial.player("A2").pos) < before - 1.5);
  }
}

TEST_CASE("letting go of the stick stops him with the ball at his feet") {
  for (Tick ticks = 40; ticks < 90; ticks += 4) {
    Trial trial = dribbler({1, 0}, ticks % 8 == 0, ticks);
    CAPTURE(ticks);
    trial.run_for(1.5, pad({}));
    CHECK(length(trial.ball().vel) < 0.1);
    CHECK(length(trial.player("H7").vel) < 0.1);
    CHECK(gap_to_ball(trial) < 1.3);
  }
}

TEST_CASE("a carrier who runs into a wall at an angle takes the ball along it") {
  Trial trial = scenario("along_the_wall");
  trial.run_to_the_end();
  CHECK(trial.carries("H7"));
  CHECK(trial.ball().pos.x > 0);
}

TEST_CASE("a dodge takes him and the ball sideways faster than a turn can, and costs stamina") {
  Trial dodged = dribbler({1, 0}, false, 70);
  Trial turned = dodged;
  dodged.run(14, pad({0, 1}, {Button::Switch}));
  turned.run(14, pad({0, 1}));
  CHECK(dodged.player("H7").pos.y > turned.player("H7").pos.y + 0.5);
  CHECK(dodged.player("H7").stamina < turned.player("H7").stamina);
  dodged.run_for(1, pad({1, 0}));
  CHECK(dodged.carries("H7"));
}

}  // namespace toepoke::testing
