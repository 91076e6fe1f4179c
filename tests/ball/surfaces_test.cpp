#include <doctest/doctest.h>

#include "ball/flight.hpp"
#include "catalogue/match_options.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

using namespace catalogue;

// What one kind of pitch does to the same three balls.
struct Feel {
  explicit Feel(const std::string& id) {
    const Surface surface = load_setup({.surface = id}).match.surface;
    const auto until = [&](Ball ball, const auto& done) {
      while (!done(ball)) ball = advanced_in_the_open(ball, surface);
      return ball;
    };
    const auto has_bounced = [](const Ball& ball) { return ball.hit == Obstacle::Ground; };
    pass_runs = until({.vel = {15, 0, 0}}, [](const Ball& ball) { return ball.vel == Vec3{}; }).pos.x;
    drop_rises = until(until({.pos = {0, 0, 3}}, has_bounced), [](const Ball& ball) { return ball.vel.z <= 0; }).pos.z;
    drive_keeps = until({.pos = {0, 0, 0.5}, .vel = {20, 0, -5}}, has_bounced).vel.x;
  }

  double pass_runs = 0;    // m
  double drop_rises = 0;   // m
  double drive_keeps = 0;  // m/s, after its first bounce
};

}  // namespace

TEST_CASE("on a wet pitch the ball skids on, fast and low") {
  const Feel dry{"dry"};
  const Feel wet{"wet"};
  CHECK(wet.drive_keeps > 1.15 * dry.drive_keeps);
  CHECK(wet.drop_rises < 0.7 * dry.drop_rises);
  CHECK(wet.pass_runs > 1.1 * dry.pass_runs);
}

TEST_CASE("in mud the ball drops dead and passes hold up") {
  const Feel dry{"dry"};
  const Feel muddy{"muddy"};
  CHECK(muddy.drive_keeps < 0.9 * dry.drive_keeps);
  CHECK(muddy.drop_rises < 0.35 * dry.drop_rises);
  CHECK(muddy.pass_runs < 0.7 * dry.pass_runs);
}

TEST_CASE("on a frozen pitch the ball bounces highest and runs furthest") {
  const Feel frozen{"frozen"};
  CHECK(frozen.drop_rises > 1.4 * Feel{"dry"}.drop_rises);
  CHECK(frozen.pass_runs > 1.2 * Feel{"wet"}.pass_runs);
}

TEST_CASE("on every surface a tapped pass finds its own weight") {
  for (const std::string id : {"dry", "wet", "muddy", "frozen"}) {
    CAPTURE(id);
    Trial trial{"seconds: 5\nsurface: " + id + R"(
ball: {pos: [-9.4, 0, 0]}
players:
  H6: {pos: [-10, 0], seat: 1}
  H7: {pos: [10, 0]})"};
    trial.press(Button::Pass, {1, 0});
    CHECK(trial.run_until([&] { return trial.carries("H7"); }, 2.5, pad({})));
  }
}

}  // namespace toepoke::testing
