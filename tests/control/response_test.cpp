// How quickly the game answers a thumb. Run with -s to see the figures.
#include <doctest/doctest.h>

#include "support/dribbler.hpp"

namespace toepoke::testing {
namespace {

// On a run that twists every so often, the share of kicks that leave within so many ticks of the release.
double share_of_prompt_kicks(bool sprint, Tick limit) {
  constexpr int runs = 240;
  constexpr std::array buttons{Button::Pass, Button::Shoot, Button::Lob};
  Random random{7};
  int prompt = 0;
  for (int run = 0; run < runs; ++run) {
    int heading = run % 8;
    Trial trial = dribbler(eight_way(heading), sprint, 40, run);
    for (int twist = 0; twist < 2; ++twist) {
      heading += random.below(5) - 2;
      trial.run(8 + random.below(35), running(eight_way(heading), sprint));
    }
    Pad pressed = running(eight_way(heading + random.below(3) - 1), sprint);
    const Pad released = pressed;
    pressed.hold(buttons.at(run % 3));
    trial.run(2 + random.below(25), pressed);
    trial.run(limit, released);
    if (trial.touches().back().kind != TouchKind::Dribble && trial.touches().back().kind != TouchKind::Trap) ++prompt;
  }
  return static_cast<double>(prompt) / runs;
}

}  // namespace

TEST_CASE("the stick moves a standing player on the next tick") {
  for (int heading = 0; heading < 8; ++heading) {
    Trial trial{"seconds: 1\nball: {pos: [30, 0, 0]}\nplayers: {H7: {pos: [0, 0], seat: 1}, A2: {pos: [29, 0]}}"};
    trial.run(1, pad(eight_way(heading)));
    CHECK(dot(unit(trial.player("H7").pos), eight_way(heading)) > 0.99);
  }
}

TEST_CASE("the stick turns a dribbler on the next tick, wherever he is between touches") {
  for (Tick ticks = 40; ticks < 90; ++ticks) {
    for (const int turn : {1, 2, 4}) {
      Trial steered = dribbler({1, 0}, false, ticks);
      Trial straight = steered;
      steered.run(1, pad(eight_way(turn)));
      straight.run(1, pad({1, 0}));
      const Vec2 difference = steered.player("H7").pos - straight.player("H7").pos;
      CAPTURE(ticks);
      CHECK(dot(difference, eight_way(turn) - Vec2{1, 0}) > 0.005);
    }
  }
}

TEST_CASE("with the ball at his feet it leaves within 8 ticks of the release, 9 times in 10") {
  CHECK(share_of_prompt_kicks(false, 8) >= 0.9);
}

TEST_CASE("at a sprint it leaves within 14 ticks, 9 times in 10") { CHECK(share_of_prompt_kicks(true, 14) >= 0.9); }

}  // namespace toepoke::testing
