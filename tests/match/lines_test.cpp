// Laws 1, 2, 8 and 9: the lines, the goal, and what can score from a restart.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include "ball/flight.hpp"
#include "core/trig.hpp"
#include "support/classic.hpp"

namespace toepoke::testing {
namespace {

using enum RestartKind;

// A ball that rolls gently to rest this far beyond a line, with A1 behind it in his net.
Trial rolled_over(Vec2 on_the_line, Vec2 outwards, double by) {
  const Vec2 velocity = outwards * 2;
  const double roll =
      length(classic("ball: {{pos: [0, 0, 0], vel: {}}}", yaml(at_height(velocity, 0))).match().ball.in(180).pos);
  return classic(
      "ball: {{pos: {}, vel: {}, last_touch: H9}}\nplayers: {{H9: {{pos: [0, 0], still: true}}, A1: {{pos: [55, 3], "
      "still: true}}}}",
      yaml(at_height(on_the_line + outwards * (by - roll), 0)), yaml(at_height(velocity, 0)));
}

// On a pitch so small that any restart can reach either goal.
Trial straight_at_goal(RestartKind kind, Vec2 spot, double end) {
  Trial trial{"mode: classic\nseconds: 60\nball: {pos: [0, 0, 0]}\nplayers: {H9: {pos: [-2, 0], seat: 1}}", 1,
              [&](GameSetup& setup) {
                Pitch& pitch = setup.match.mode.pitch;
                pitch = {.length = 30,
                         .width = 20,
                         .run_off = 6,
                         .goal_width = 18,
                         .goal_height = 5,
                         .goal_depth = 3,
                         .post_radius = 0.1,
                         .area_length = 5,
                         .area_width = 19,
                         .goal_area_length = 2,
                         .goal_area_width = 18,
                         .penalty_distance = 4,
                         .circle_radius = 3,
                         .corner_arc = 1,
                         .ball_radius = 0.25};
                setup.scenario->restart = {kind, Side::Home, spot};
              }};
  take(trial, Button::Pass, unit(Vec2{end * 15, 0} - spot), 29);
  return trial;
}

}  // namespace

TEST_CASE("law 1: out and goal need the whole ball past the whole line, wherever the keeper stands") {
  for (const auto& [line, outwards] :
       {std::pair<Vec2, Vec2>{{10, 34}, {0, 1}}, {{52.5, 20}, {1, 0}}, {{52.5, 0}, {1, 0}}}) {
    Trial on_it = rolled_over(line, outwards, 0.22);
    CHECK(plays_on(on_it, 4));
    Trial over_it = rolled_over(line, outwards, 0.28);
    CHECK(!plays_on(over_it, 4));
    CHECK(over_it.score().home == (line.y == 0 ? 1 : 0));
  }
}

TEST_CASE("the restart goes to the side that did not touch it last, where it went out") {
  const auto out = [](const std::string& by, Vec3 pos, Vec3 vel) {
    return classic("ball: {{pos: {}, vel: {}, last_touch: {}}}\nplayers: {{H9: {{pos: [0, 0]}}, A4: {{pos: [0, 5]}}}}",
                   yaml(pos), yaml(vel), by);
  };
  Trial throw_in = out("H9", {10, -33, 0}, {0, -10, 0});
  CHECK(gives(throw_in, ThrowIn, Side::Away).value().spot == Vec2{10, -34});
  Trial goal_kick = out("H9", {50, 12, 0}, {10, 0, 0});
  CHECK(gives(goal_kick, GoalKick, Side::Away).value().spot.x == 47);
  Trial corner = out("A4", {50, -12, 0}, {10, 0, 0});
  CHECK(within(gives(corner, Corner, Side::Home).value().spot, {52.5, -34}, 1));
  Trial over_the_bar = out("H9", {50, 0, 3.2}, {30, 0, 2});
  CHECK(gives(over_the_bar, GoalKick, Side::Away));
  Trial by_the_flag = out("A4", {52.5, 34.1, 0}, {20, 20, 0});
  CHECK(gives(by_the_flag, ThrowIn, Side::Home));
}

TEST_CASE("law 2: a rebound from the frame stays live") {
  Trial off_the_post = classic("ball: {{pos: [45, 5.1, 0], vel: [25, 0, 0]}}");
  CHECK(plays_on(off_the_post));
  CHECK(off_the_post.ball().pos.x < 50);
  Trial past_it = classic("ball: {{pos: [45, 5.5, 0], vel: [25, 0, 0]}}");
  CHECK(!plays_on(past_it));
}

TEST_CASE("law 8: kick-offs, goal kicks, corners, direct free kicks and penalties can score directly") {
  for (const auto& [kind, spot] :
       {std::pair<RestartKind, Vec2>{KickOff, {0, 0}}, {GoalKick, {-13, 0}}, {FreeKick, {5, 0}}, {Penalty, {11, 0}}}) {
    Trial trial = straight_at_goal(kind, spot, 1);
    CHECK(trial.run_until<Goal>(4));
  }
  // A corner has to be bent in.
  bool scored = false;
  for (int angle = 1; angle < 30 && !scored; ++angle) {
    Trial corner{
        "mode: classic\nseconds: 9\nrestart: {kind: corner, team: home, pos: [52.2, 33.7]}\nplayers: {H9: {pos: [52, "
        "33], seat: 1}}",
        1, [](GameSetup& setup) {
          setup.seats[0].assists.shot = Assist::Off;
          setup.match.player_tuning.home.kick.shot_error.value = 0;
        }};
    take(corner, Button::Shoot, direction_at(radians(-90 - angle)), 25);
    scored = corner.run_until<Goal>(3, pad(direction_at(radians(-angle)))).has_value();
  }
  CHECK(scored);
}

TEST_CASE(
    "law 9: a throw-in or indirect free kick straight in is a goal kick, and any restart into his own is a corner") {
  for (const auto& [kind, spot] : {std::pair<RestartKind, Vec2>{ThrowIn, {5, 10}}, {IndirectFreeKick, {5, 0}}}) {
    Trial trial = straight_at_goal(kind, spot, 1);
    CHECK(gives(trial, GoalKick, Side::Away).value().reason == Reason::StraightIn);
    CHECK(trial.score() == BySide<int>{});
  }
  for (const auto& [kind, spot] : {std::pair<RestartKind, Vec2>{ThrowIn, {-5, 10}},
                                   {FreeKick, {-5, 0}},
                                   {KickOff, {0, 0}},
                                   {GoalKick, {-13, 0}}}) {
    Trial trial = straight_at_goal(kind, spot, -1);
    CHECK(gives(trial, Corner, Side::Away).value().reason == Reason::StraightIn);
  }
}

TEST_CASE("law 9: an indirect free kick that anyone else touches on the way does score") {
  Trial exact{
      "mode: classic\nseconds: 9\nrestart: {kind: indirect_free_kick, team: home, pos: [42, 0]}\n"
      "players: {H9: {pos: [41.1, 0], seat: 1}, A4: {pos: [51, 0.48], still: true}}",
      1, [](GameSetup& setup) { setup.match.player_tuning.home.kick.shot_error.value = 0; }};
  take(exact, Button::Shoot, {1, 0});
  CHECK(exact.run_until<Goal>(2, pad({})));
  CHECK(exact.touches().back().kind == TouchKind::Deflection);
}

TEST_CASE("full-power shots at posts, seams and side nets never pass through, and never score from outside") {
  for (const char* mode : {"arcade", "classic", "cage"}) {
    const MatchSetup& setup = default_setup(mode).match;
    const Pitch& pitch = setup.mode.pitch;
    const double line = pitch.length / 2;
    const double post = pitch.goal_width / 2 + pitch.post_radius;
    Random random{7};
    for (int shot = 0; shot < 3000; ++shot) {
      const double end = shot % 2 == 0 ? 1 : -1;
      const double side = shot % 4 < 2 ? 1 : -1;
      const std::array<Vec3, 5> marks{{{line, post, 0.5},
                                       {line, post, pitch.goal_height},
                                       {line + 1, post, 1},
                                       {line, pitch.width / 2 - pitch.corner_radius, 0.5},
                                       {line + pitch.goal_depth, post, 1}}};
      const Vec3 mark = marks.at(shot % marks.size());
      const Vec2 miss = direction_at(random.uniform(-pi, pi)) * 0.4;
      const Vec3 target{(mark.x + miss.x) * end, (mark.y + miss.y) * side, mark.z};
      const Vec2 from = pitch.kept_in_the_ground(target.xy() + direction_at(random.uniform(-pi, pi)) * 6, 0.5);
      const auto in_the_net = [&](Vec3 pos) {
        return std::abs(pos.x) > line && std::abs(pos.x) < line + pitch.goal_depth && std::abs(pos.y) < post &&
               pos.z < pitch.goal_height - pitch.ball_radius;
      };
      Ball ball{.pos = at_height(from, 0.3), .vel = unit(target - at_height(from, 0.3)) * 45};
      if (std::abs(from.x) > line - 1 && std::abs(from.y) < post + 1) continue;
      for (Tick tick = 0; tick < 60; ++tick) {
        const Ball next = advanced(ball, pitch, setup.surface);
        INFO(mode, " shot ", shot, " tick ", tick);
        // The only way in or out of a net is its mouth.
        if (in_the_net(ball.pos) != in_the_net(next.pos))
          REQUIRE(std::min(std::abs(ball.pos.x), std::abs(next.pos.x)) <= line);
        const bool in_the_mouth = std::abs(next.pos.y) < post && std::abs(next.pos.x) < line + pitch.goal_depth;
        REQUIRE((in_the_mouth || pitch.kept_in_the_ground(next.pos.xy(), 0) == next.pos.xy()));
        ball = next;
      }
    }
  }
}

TEST_CASE("a ball in the side netting or on the roof of the net is no goal") {
  for (const char* ball : {"pos: [52, 8, 0], vel: [12, -25, 0]", "pos: [52, 0, 5], vel: [3, 0, -4]"}) {
    Trial trial = classic("ball: {{{}}}", ball);
    trial.run_for(3);
    CHECK(trial.score() == BySide<int>{});
    CHECK(trial.seen<RestartAwarded>().size() == 1);
  }
}

}  // namespace toepoke::testing
