#include "view/scene.hpp"

#include <doctest/doctest.h>

#include "view/ball_view.hpp"
#include "view/fixture.hpp"
#include "view/projection.hpp"

namespace toepoke {
namespace {

using namespace view;

using testing::ball_at;
using testing::moved_on;
using testing::player_at;

struct Stage {
  Pitch pitch = testing::Fixture{}.mode.pitch;
  Camera camera{pitch};

  Scene still(const Snapshot& now) {
    camera.cut_to(now);
    return stage(now, now, 1, camera.pan(), pitch);
  }
};

}  // namespace

TEST_CASE_FIXTURE(Stage, "between two ticks, players and the ball are drawn between their two places") {
  Snapshot before = ball_at({}, {60, 0, 0});
  before.players.push_back(player_at({}, {0, 120}));
  camera.cut_to(before);
  const Scene scene = stage(before, moved_on(before), 0.5, camera.pan(), pitch);
  CHECK(scene.ball_shadow == scene.place({0.5, 0, 0}));
  CHECK(scene.feet[0] == scene.place({0, 1, 0}));
}

TEST_CASE_FIXTURE(Stage, "a high ball is drawn straight above its shadow") {
  const Scene low = still(ball_at({10, 5, 0}));
  const Scene high = still(ball_at({10, 5, 3}));
  CHECK(low.ball_shadow - low.ball == Pixel{0, 3});
  CHECK(high.ball_shadow - high.ball == Pixel{0, 39});
}

TEST_CASE_FIXTURE(Stage, "on the goal line the ball leans as far as the bar does, and three metres out not at all") {
  for (const double end : {-1.0, 1.0}) {
    const Scene on_line = still(ball_at(at_height(pitch.goal(end), pitch.goal_height)));
    const Scene out = still(ball_at(at_height(pitch.goal(end) - Vec2{3 * end, 0}, pitch.goal_height)));
    CHECK(on_line.ball.x - on_line.ball_shadow.x == whole(end * StadiumLayout{pitch}.bar * goal_lean));
    CHECK(out.ball.x == out.ball_shadow.x);
  }
}

TEST_CASE_FIXTURE(Stage, "a ball that touches the bar is drawn touching it, and one by the corner flag does not lean") {
  const double bar = pitch.length / 2 * pixels_along + StadiumLayout{pitch}.bar * goal_lean;
  const double touching = pitch.length / 2 - pitch.ball_radius - pitch.post_radius;
  CHECK(bar - ball_pixels({touching, 0, pitch.goal_height}, pitch).x < 5);
  CHECK(ball_pixels({touching, 20, 2}, pitch).x == touching * pixels_along);
}

TEST_CASE_FIXTURE(Stage, "a followed runner does not shimmer on screen, nor a bystander against the grass") {
  Snapshot now = ball_at({-30, 0, 0}, {6.3, 0, 0});
  now.players.push_back(player_at({-30.4, 0}, {6.3, 0})).carrier = true;
  now.players.push_back(player_at({0.04, 5}));
  camera.cut_to(now);
  for (int tick = 0; tick < 240; ++tick) camera.follow(now = moved_on(now));

  int last_x = screen_width;
  for (int tick = 0; tick < 120; ++tick) {
    const Snapshot before = now;
    camera.follow(now = moved_on(now));
    for (const double blend : {0.3, 0.7, 1.0}) {
      const Scene scene = stage(before, now, blend, camera.pan(), pitch);
      REQUIRE(scene.feet[0].x <= last_x);  // the camera is still creeping ahead of him
      REQUIRE(scene.feet[1] == scene.place({0.04, 5, 0}));
      last_x = scene.feet[0].x;
    }
  }
}

TEST_CASE("a lob's landing place is known to within a metre as it leaves the boot, and a low ball has none") {
  const auto flown = [](Ball ball) {
    ball.vel += (Vec3{0, 0, -12} - ball.vel * (0.01 * length(ball.vel))) * tick_seconds;
    ball.pos += ball.vel * tick_seconds;
    return ball;
  };
  const Ball lob{.vel = {16, 5, 11}};
  Ball landed = flown(lob);
  while (landed.pos.z > 0) landed = flown(landed);
  const auto place = landing_place(lob, flown(lob));
  REQUIRE(place);
  CHECK(distance(*place, landed.pos.xy()) < 1);

  const Ball drive{.vel = {25, 0, 4}};
  CHECK_FALSE(landing_place(drive, flown(drive)));
}

}  // namespace toepoke
