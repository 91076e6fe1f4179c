#include "view/camera.hpp"

#include <doctest/doctest.h>

#include "catalogue/match_options.hpp"
#include "view/fixture.hpp"
#include "view/projection.hpp"

namespace toepoke {
namespace {

using namespace catalogue;
using namespace view;

using testing::ball_at;
using testing::moved_on;

Box seen_by(const Camera& camera) { return {whole(camera.pan().to), {screen_width, screen_height}}; }

bool sees(const Camera& camera, Vec3 point) { return seen_by(camera).contains(whole(projected(point))); }

Snapshot dribble(Side side, Vec2 from, Vec2 vel) {
  Snapshot now = ball_at(at_height(from, 0), at_height(vel, 0));
  SeenPlayer& carrier = now.players.push_back(testing::player_at(from, vel));
  carrier.side = side;
  carrier.carrier = true;
  return now;
}

Snapshot follow(Camera& camera, Snapshot now, double seconds) {
  for (Tick tick = 0; tick < to_ticks(seconds); ++tick) camera.follow(now = moved_on(now));
  return now;
}

}  // namespace

TEST_CASE("an attacker sees the goal from thirty metres, at either end") {
  const Pitch pitch = testing::Fixture{}.mode.pitch;
  for (const Side side : both_sides) {
    const double end = side == Side::Home ? 1 : -1;
    const Snapshot start = dribble(side, pitch.goal(end) - Vec2{54 * end, 0}, {8 * end, 0});
    Camera camera{pitch};
    camera.cut_to(start);
    follow(camera, start, 3);
    CHECK(sees(camera, at_height(pitch.goal(end), 0)));
  }
}

TEST_CASE("the camera makes room for a person's player if it can keep the ball too, and otherwise keeps the ball") {
  const auto sees_seats_at = [](std::initializer_list<Vec2> places) {
    Snapshot now = ball_at({});
    int seat = 0;
    for (const Vec2 place : places) now.players.push_back(testing::player_at(place)).seat = seat++;
    Camera camera{testing::Fixture{}.mode.pitch};
    camera.cut_to(ball_at({}));
    follow(camera, now, 3);
    CHECK(sees(camera, {}));
    return std::ranges::count_if(places, [&](Vec2 place) { return sees(camera, at_height(place, 0)); });
  };
  CHECK(sees_seats_at({{33, 0}}) == 1);
  CHECK(sees_seats_at({{-33, -22}, {3, 3}}) == 2);
  CHECK(sees_seats_at({{31, 0}, {-36, 0}}) == 1);
}

TEST_CASE("the camera eases into a turnover") {
  Camera camera{testing::Fixture{}.mode.pitch};
  Snapshot now = dribble(Side::Home, {-15, 0}, {8, 0});
  camera.cut_to(now);
  now = follow(camera, now, 2);
  now = dribble(Side::Away, now.ball.pos.xy(), {-8, 0});
  const auto speed = [&] { return camera.pan().to.x - camera.pan().from.x; };
  for (int tick = 0; tick < 120; ++tick) {
    const double before = speed();
    now = follow(camera, now, tick_seconds);
    REQUIRE(std::abs(speed() - before) < 0.75);
  }
  CHECK(speed() < 0);
}

TEST_CASE("on a pitch of any size the camera keeps a fast ball in view, and shows nothing beyond the stadium") {
  Pitch pitch = testing::Fixture{}.mode.pitch;
  for (const Vec2 size : {Vec2{30, 20}, Vec2{76, 48}, Vec2{130, 90}}) {
    pitch.length = size.x;
    pitch.width = size.y;
    const Box stadium = StadiumLayout{pitch}.bounds;
    Snapshot now = ball_at({}, {45, 28, 15});
    Camera camera{pitch};
    camera.cut_to(now);
    for (int tick = 0; tick < 1200; ++tick) {
      Ball& ball = now.ball;
      if (std::abs(ball.pos.x) > size.x / 2) ball.vel.x = -std::copysign(ball.vel.x, ball.pos.x);
      if (std::abs(ball.pos.y) > size.y / 2) ball.vel.y = -std::copysign(ball.vel.y, ball.pos.y);
      ball.vel.z = ball.pos.z <= 0 ? 15 : ball.vel.z - 10 * tick_seconds;
      now = follow(camera, now, tick_seconds);

      REQUIRE(sees(camera, now.ball.pos));
      Box painted;
      stadium.intersects(seen_by(camera), painted);
      REQUIRE(painted == seen_by(camera));
    }
  }
}

TEST_CASE("a corner shows the whole box, and the camera eases back to the ball after the kick") {
  const Pitch pitch = load_setup({.mode = "classic"}).match.mode.pitch;
  for (const Vec2 way : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
    const Vec2 flag{way.x * pitch.length / 2, way.y * pitch.width / 2};
    Snapshot now = ball_at(at_height(flag, 0));
    now.phase = Phase::Restart;
    now.set_piece = SeenSetPiece{{RestartKind::Corner, Side::Home, flag}};
    Camera camera{pitch};
    camera.cut_to(now);
    CHECK(sees(camera, now.ball.pos));

    const bool by_a_person = way.x == way.y;
    if (by_a_person) now.set_piece->guide.emplace();
    now = follow(camera, now, by_a_person ? 1.5 : 2.5);
    for (const double from_the_line : {0.0, pitch.area_length}) {
      for (const double across : {-pitch.area_width / 2, pitch.area_width / 2})
        CHECK(sees(camera, {flag.x - way.x * from_the_line, across, 0}));
    }

    now.phase = Phase::Play;
    now.set_piece.reset();
    now.ball.vel = {-5 * way.x, -20 * way.y, 0};
    for (int tick = 0; tick < 20; ++tick) {
      now = follow(camera, now, tick_seconds);
      CHECK(distance(camera.pan().from, camera.pan().to) < 8);
    }
    CHECK(sees(camera, now.ball.pos));
  }
}

TEST_CASE("a penalty, or a free kick in range, is framed with the whole goal") {
  const Pitch pitch = load_setup({.mode = "classic"}).match.mode.pitch;
  for (const Side side : both_sides) {
    const double end = side == Side::Home ? 1 : -1;
    for (const auto& [kind, from_goal] : {std::pair{RestartKind::Penalty, Vec2{11, 0}},
                                          {RestartKind::FreeKick, {36, 0}},
                                          {RestartKind::FreeKick, {22, 27}},
                                          {RestartKind::FreeKick, {8, -30}}}) {
      const Vec2 spot = pitch.goal(end) - from_goal * end;
      Snapshot now = ball_at(at_height(spot, 0));
      now.phase = Phase::Restart;
      now.set_piece = SeenSetPiece{{kind, side, spot}};
      Camera camera{pitch};
      camera.cut_to(now);
      CHECK(sees(camera, now.ball.pos));
      for (const double post : {-pitch.goal_width / 2, pitch.goal_width / 2}) {
        for (const double height : {0.0, pitch.goal_height})
          CHECK(sees(camera, {end * pitch.length / 2, post, height}));
      }
    }
  }
}

}  // namespace toepoke
