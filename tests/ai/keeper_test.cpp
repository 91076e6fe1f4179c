#include <doctest/doctest.h>

#include "ball/launch.hpp"
#include "catalogue/match_options.hpp"
#include "match/clips/playback.hpp"
#include "match/clips/reach.hpp"
#include "support/dribbler.hpp"

namespace toepoke::testing {
namespace {

using namespace catalogue;

// A ball just struck from that range at a point on the goal line, with A1 set.
Trial shot(double range, Vec3 target, double speed, std::uint64_t seed = 1, const Tweak& tweak = {}) {
  const Vec3 from{38 - range, 0, 0};
  const Vec3 velocity = drive_through(from, target, speed, default_setup().match.surface);
  return Trial{fmt::format("seconds: 4\nball: {{pos: {}, vel: {}, last_touch: H7}}\n"
                           "players: {{H7: {{pos: [{}, 0], still: true}}, A1: {{pos: [{}, 0]}}}}",
                           yaml(from), yaml(velocity), from.x - 1, range < 18 ? 34 : 35.5),
               seed, tweak};
}

Tweak away_level(const std::string& level) {
  return [level = load_setup({.level = {"normal", level}}).level.away](GameSetup& setup) { setup.level.away = level; };
}

// The keeper's tests of what he does, and not of how often, have a keeper of their own that no retune touches.
void steady_keeper(GameSetup& setup) {
  setup.level.away.keeper_reaction.value = 0.2;
  setup.level.away.dive_speed.value = 9;
}

bool dives(Trial& trial, double seconds) {
  return trial.run_until([&] { return trial.clip("A1").use == ClipUse::Dive; }, seconds);
}

}  // namespace

TEST_CASE("from 14 m or more a set keeper saves what is central, or under 20 m/s") {
  std::uint64_t seed = 0;
  for (const double range : {14, 17, 22, 30}) {
    for (const double height : {0.0, 0.7, 1.4, 2.1}) {
      for (const auto& [across, speed] :
           {std::pair{0.0, 36.0}, {0.5, 36}, {-0.5, 28}, {1.5, 19.9}, {-3, 19.9}, {4.6, 19.9}, {-4.6, 15}}) {
        Trial trial = shot(range, {38, across, height}, speed, ++seed);
        trial.run_to_the_end();
        INFO(range, " m, ", speed, " m/s, ", across, " across, ", height, " up");
        CHECK(trial.score().home == 0);
      }
    }
  }
}

TEST_CASE("he catches a soft shot, spills a hard one to the side and tips a high one over") {
  Trial soft = shot(20, {38, 0.3, 1}, 20, 1, steady_keeper);
  CHECK(soft.run_until_touch(2).value().kind == TouchKind::Catch);
  CHECK(soft.match().held_by == soft.index("A1"));

  Trial hard = shot(14, {38, 0.3, 1}, 36, 1, steady_keeper);
  const auto parry = hard.run_until_touch(2);
  REQUIRE(parry);
  CHECK(parry->kind == TouchKind::Save);
  CHECK(parry->vel.x < 0);
  CHECK(std::abs(parry->vel.y) > -parry->vel.x / 3);

  Trial high = shot(14, {38, 0.3, 2.4}, 36, 1, steady_keeper);
  const auto tip = high.run_until_touch(2);
  REQUIRE(tip);
  CHECK(tip->kind == TouchKind::Save);
  CHECK(tip->vel.z > std::abs(tip->vel.y));
  high.run_to_the_end();
  CHECK(high.score().home == 0);
}

TEST_CASE("a diving save is made by the glove's touch point") {
  int saves = 0;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Trial trial = shot(18, {38, 3.8, 1}, 29, seed, steady_keeper);
    const auto save = trial.run_until_touch(2);
    if (!save || save->part != BodyPart::Hands) continue;
    ++saves;
    const Clip& clip = trial.clip(*save);
    CHECK(clip.use == ClipUse::Dive);
    const Vec3 glove = body_point(trial.player("A1"), *clip.frames[save->frame].touch);
    CHECK(distance(glove, save->ball + Vec3{0, 0, 0.25}) <=
          touch_range(trial.match(), trial.player("A1"), clip) + 1e-9);
  }
  CHECK(saves >= 10);
}

TEST_CASE("he reacts after a delay, and dives across his goal rather than forwards") {
  Trial trial = shot(14, {38, 4, 0.5}, 32, 1, steady_keeper);
  trial.run(4);
  CHECK(trial.player("A1").pos.y == 0);
  REQUIRE(dives(trial, 1));
  CHECK(trial.player("A1").vel.y > 2 * std::abs(trial.player("A1").vel.x));
}

TEST_CASE("a better level dives faster and is up again sooner") {
  const auto dive_speed = [](const std::string& level) {
    Trial trial = shot(16, {38, 4.6, 0.5}, 34, 1, [&](GameSetup& setup) {
      away_level(level)(setup);
      setup.level.away.keeper_reaction.value = 0.25;
    });
    REQUIRE(dives(trial, 1));
    return length(trial.player("A1").vel);
  };
  CHECK(dive_speed("legend") > dive_speed("rookie"));

  const auto time_down = [](const std::string& level) {
    Trial trial = shot(28, {38, 5.5, 0.5}, 36, 1, away_level(level));
    REQUIRE(dives(trial, 2));
    const Tick began = trial.match().tick;
    REQUIRE(trial.run_until([&] { return trial.clip("A1").use == ClipUse::GetUp; }, 3));
    return trial.match().tick - began;
  };
  CHECK(time_down("rookie") > time_down("normal"));
}

TEST_CASE("he leaves a ball that is going well wide") {
  Trial trial = shot(22, {38, 9, 0.5}, 30);
  CHECK_FALSE(trial.run_until([&] { return trial.clip("A1").use == ClipUse::Dive || !trial.touches().empty(); }, 0.9));
}

TEST_CASE("he backs up for a lob") {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    Trial trial = scenario("lob_the_keeper", seed);
    REQUIRE(trial.match().ball.ticks_to_goal(trial.match().pitch(), 1));
    const auto touch = trial.run_until_touch(3);
    REQUIRE(touch);
    CHECK(touch->ball.x > 34);
    CHECK(trial.score().home == 0);
  }
}

TEST_CASE("he backs up for a hard lob from 40 m, and at most one in ten goes in") {
  int goals = 0;
  for (std::uint64_t seed = 1; seed <= 50; ++seed) {
    Trial trial = scenario("long_lob", seed);
    const double stood = trial.player("A1").pos.x;
    trial.run_until_touch(3);
    CHECK(trial.player("A1").pos.x > stood + 1);
    trial.run_to_the_end();
    goals += trial.score().home;
  }
  CHECK(goals <= 5);
}

TEST_CASE("from no range of 30 m or more does a lob go in more than once in ten, wherever it drops") {
  Random random{1};
  for (const double range : {30, 40, 50}) {
    int goals = 0;
    for (std::uint64_t seed = 1; seed <= 200; ++seed) {
      const Vec3 from{38 - range, random.uniform(-12, 12), 0};
      const Vec2 aim{38, random.uniform(-4, 4)};
      const Vec2 lands = moved_towards(aim, from.xy(), random.uniform(-2, 9));
      const double hang_time = range / 55 + random.uniform(0.6, 1.2);
      const Vec3 velocity = loft_onto(from, at_height(lands, 0), hang_time, default_setup().match.surface);
      Trial trial{fmt::format("seconds: 4\nball: {{pos: {}, vel: {}, last_touch: H7}}\n"
                              "players: {{H7: {{pos: [-30, 0], still: true}}, A1: {{pos: [{}, 0]}}}}",
                              yaml(from), yaml(velocity), random.uniform(31, 35)),
                  seed};
      trial.run_until([&] { return trial.match().held_by != nobody || trial.phase() == Phase::Goal; }, 4);
      goals += trial.score().home;
    }
    CAPTURE(range);
    CHECK(goals <= 20);
  }
}

TEST_CASE("he catches a ball on the edge of his area, as it comes in") {
  Trial trial{
      "seconds: 2\nball: {pos: [12, 0, 1], vel: [24, 0, 5], last_touch: H7}\n"
      "players: {H7: {pos: [0, 0], still: true}, A1: {pos: [27, 0]}}"};
  CHECK(trial.run_until_touch(1).value().kind == TouchKind::Catch);
}

TEST_CASE("on his line he stops a hard shot that is straight at him, and does not wait until it is behind him") {
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    Trial trial =
        scenario("penalty_down_the_middle", seed, [](GameSetup& setup) { setup.ai.away.set_piece.stays_up.value = 1; });
    trial.run_to_the_end();
    CHECK(trial.score().home == 0);
  }
}

TEST_CASE("he collects a still ball anywhere in his area") {
  for (const Vec3 ball : {Vec3{27, 0, 0}, Vec3{27, 13, 0}, Vec3{37.5, -13, 0}, Vec3{37.6, 4.6, 0}, Vec3{35, 0.2, 0}}) {
    Trial trial{fmt::format("seconds: 4\nball: {{pos: {}}}\nplayers: {{A1: {{pos: [35, 0]}}}}", yaml(ball))};
    INFO(yaml(ball));
    CHECK(trial.run_until_touch(TouchKind::Catch, 3));
  }
}

TEST_CASE("he narrows the angle, and stays by his goal") {
  for (const Vec2 ball : {Vec2{24, 12}, Vec2{24, -12}, Vec2{32, 20}, Vec2{-30, 0}}) {
    Trial trial{
        fmt::format("seconds: 4\nball: {{pos: {}}}\nplayers: {{H7: {{pos: {}, seat: 1}}, A1: {{pos: [37, 0]}}}}",
                    yaml(at_height(ball, 0)), yaml(ball - Vec2{0.7, 0}))};
    trial.run_for(2, pad({}));
    const Vec2 keeper = trial.player("A1").pos;
    INFO(yaml(ball));
    CHECK(trial.match().pitch().in_area(keeper, 1));
    CHECK(cross(Vec2{38, -5} - ball, keeper - ball) * cross(Vec2{38, 5} - ball, keeper - ball) < 0);
  }
}

TEST_CASE("running straight in and shooting without aiming is no sure goal, however late the shot") {
  for (Tick pressed_at = 60; pressed_at <= 100; pressed_at += 5) {
    int goals = 0;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
      Trial trial = scenario("one_on_one", seed);
      trial.run(pressed_at, pad({1, 0}));
      trial.press(Button::Shoot, {1, 0}, 15);
      trial.run_for(0.8, pad({1, 0}));
      goals += trial.score().home;
    }
    CAPTURE(pressed_at);
    CHECK(goals <= 25);
  }
}

TEST_CASE("he cannot be robbed by standing in front of him") {
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    CAPTURE(seed);
    Trial trial = scenario("crowding_the_keeper", seed);
    // The poacher keeps to whichever way the keeper faces, and presses.
    while (trial.match().held_by != nobody && trial.match().tick < 300) {
      const Player& keeper = trial.player("A1");
      const Vec2 in_front = keeper.pos + keeper.facing * (1 + 0.1 * static_cast<double>(seed));
      trial.run(1, pad(limited(in_front - trial.player("H7").pos, 1), {Button::Pass}));
    }
    REQUIRE(trial.match().held_by == nobody);
    const auto next = trial.run_until_touch(0.6, pad({}, {Button::Pass}));
    CHECK((!next || next->player != trial.index("H7")));
  }
}

TEST_CASE("he stays at home for a long ball that a striker may head") {
  Random random{1};
  int headers = 0;
  for (int attempt = 0; attempt < 200; ++attempt) {
    const double lift = random.uniform(9, 12);
    const double pace = random.uniform(24, 29);
    const double striker = random.uniform(6, 16);
    Trial trial{
        fmt::format("seconds: 4\nball: {{pos: [-8, 0, 0], vel: [{}, 0, {}]}}\nplayers: {{H7: {{pos: [{}, 4]}}, A1: "
                    "{{pos: [33, 0]}}}}",
                    pace, lift, striker)};
    const auto touch = trial.run_until_touch(3);
    if (!touch || touch->player != trial.index("H7") || touch->part != BodyPart::Head) continue;
    ++headers;
    INFO(pace, " ", lift, " ", striker, ": headed at ", yaml(touch->ball));
    CHECK(trial.player("A1").pos.x > 30);
  }
  CHECK(headers > 20);
}

}  // namespace toepoke::testing
