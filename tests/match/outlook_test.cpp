#include <doctest/doctest.h>

#include "match/bodies/movement.hpp"
#include "match/outlook/time_to_ball.hpp"
#include "skills/meeting.hpp"
#include "support/dribbler.hpp"

namespace toepoke::testing {
namespace {

Trial situation(const std::string& ball, const std::string& players, const Tweak& tweak = {}) {
  return Trial{fmt::format("seconds: 9\nball: {{{}}}\nplayers: {{{}}}", ball, players), 1, tweak};
}

const TimeToBall& time_of(const Trial& trial, const std::string& id) {
  return trial.match().outlook.time_to_ball[trial.index(id)];
}

}  // namespace

TEST_CASE("time to ball is about how long he really takes") {
  for (const char* ball :
       {"pos: [15, 0, 0]", "pos: [10, -12, 0], vel: [0, 14, 0]", "pos: [4, 0, 0], vel: [12, 0, 0]"}) {
    Trial trial = situation(ball, "H7: {pos: [0, 0], vel: [-6, 0], seat: 1}");
    const Tick predicted = time_of(trial, "H7").sprinting;
    const auto touch = trial.run_until_touch(4, pad({}, {Button::Sprint, Button::Pass}));
    REQUIRE(touch);
    CHECK(std::abs(touch->tick - predicted) <= 12);
  }
}

TEST_CASE("momentum counts, and less for the agile") {
  const std::string both = "H6: {pos: [-10, 0], vel: [10, 0]}, H7: {pos: [10, 0], vel: [10, 0]}";
  const Trial trial = situation("pos: [0, 0, 0]", both);
  CHECK(time_of(trial, "H7").sprinting > time_of(trial, "H6").sprinting + 10);
  const Trial agile =
      situation("pos: [0, 0, 0]", both, [](GameSetup& setup) { setup.match.teams.home.squad[6].ratings.agility = 1; });
  CHECK(time_of(agile, "H7").sprinting < time_of(trial, "H7").sprinting);
}

TEST_CASE("a sprint is sooner than a run, unless he is spent") {
  const Trial trial = situation("pos: [0, 0, 0]", "H6: {pos: [-20, 0]}, H7: {pos: [20, 0], stamina: 0}");
  CHECK(time_of(trial, "H6").sprinting < running_time_to_ball(trial.match(), trial.index("H6")) - 15);
  CHECK(time_of(trial, "H7").sprinting == running_time_to_ball(trial.match(), trial.index("H7")));
}

TEST_CASE("a ball over his head is not his until it comes down, and one beyond the buffer takes longer still") {
  CHECK(time_of(situation("pos: [0, 0, 10]", "H7: {pos: [0, 0]}"), "H7").seconds() > 0.9);
  CHECK(time_of(situation("pos: [35, 0, 0]", "H7: {pos: [-35, 0]}"), "H7").seconds() ==
        doctest::Approx(5.6).epsilon(0.03));
}

TEST_CASE("skipping along the buffer finds the same entry as looking at every one") {
  Trial trial{""};
  for (int sample = 0; sample < 300; ++sample) {
    trial.run(17);
    const Match& match = trial.match();
    if (match.taker() != nobody) continue;
    for (PlayerIndex index = 0; index < match.players.size(); ++index) {
      const Player& player = match.players[index];
      if (match.clip(player).use != ClipUse::Run) continue;
      const ReachableGround ground{match, player, full_speed(match, player, true)};
      for (Tick ticks = 0; ticks < std::min(match.outlook.time_to_ball[index].sprinting, BallPath::horizon); ++ticks) {
        const Circle circle = ground.after(ticks);
        const Vec3 ball = match.ball.in(ticks).pos;
        if (distance(circle.centre, ball.xy()) < circle.radius) REQUIRE_FALSE(within_height(match, player, ball));
      }
    }
  }
}

TEST_CASE("time to ball is the same whatever it was a tick ago") {
  Trial trial{""};
  for (int sample = 0; sample < 300; ++sample) {
    trial.run(17);
    for (PlayerIndex index = 0; index < trial.match().players.size(); ++index) {
      const Tick afresh = time_to_ball(trial.match(), index).sprinting;
      for (const Tick last_time : {30, afresh, afresh + 2, afresh + 20, 999})
        REQUIRE(time_to_ball(trial.match(), index, last_time).sprinting == afresh);
    }
  }
}

TEST_CASE("the designated player is the first to the ball, not the nearest") {
  const Trial trial =
      situation("pos: [0, 0, 0], vel: [20, 0, 0]",
                "H5: {pos: [-3, 0]}, H7: {pos: [15, 1]}, A2: {pos: [25, 5]}, A3: {pos: [8, 2], still: true}");
  const Outlook& outlook = trial.match().outlook;
  CHECK(outlook.designated == BySide<PlayerIndex>{trial.index("H7"), trial.index("A2")});
  CHECK(outlook.first == trial.index("H7"));
  CHECK(outlook.balance.home == doctest::Approx(time_of(trial, "A2").seconds() - time_of(trial, "H7").seconds()));
  CHECK(outlook.balance.away == -outlook.balance.home);
  CHECK(balance_of(trial.match(), trial.index("H5")) < 0);
}

TEST_CASE("the laggy balance follows a turnover slowly") {
  Trial trial = situation("pos: [-9.3, 0, 0]", "H7: {pos: [-10, 0], seat: 1}, A2: {pos: [8, 0], seat: 2}");
  trial.press(Button::Pass, {1, 0});
  REQUIRE(trial.run_until_touch(TouchKind::Pass, 1, pad({1, 0})));
  CHECK(trial.match().outlook.balance.home < 0);
  CHECK(trial.match().outlook.laggy_balance.home > 0.5);
  trial.run_for(1, pad({}));
  CHECK(trial.match().outlook.laggy_balance.home < 0);
}

TEST_CASE("ball control needs the ball close and moving with him, and only one of a team has it") {
  const auto in_control = [](const std::string& ball) {
    return situation(ball, "H7: {pos: [0, 0], vel: [8, 0]}").match().outlook.control.home;
  };
  CHECK(in_control("pos: [0.8, 0, 0], vel: [8, 0, 0]"));
  CHECK_FALSE(in_control("pos: [4, 0, 0], vel: [8, 0, 0]"));
  CHECK_FALSE(in_control("pos: [0.8, 0, 0], vel: [-8, 0, 0]"));
  CHECK_FALSE(in_control("pos: [0.8, 0, 2], vel: [8, 0, 0]"));

  const Trial pair = situation("pos: [0, 0, 0]", "H6: {pos: [0.9, 0]}, H7: {pos: [-0.7, 0]}");
  CHECK(pair.match().outlook.has_control(pair.index("H7")));
  CHECK_FALSE(pair.match().outlook.has_control(pair.index("H6")));
}

TEST_CASE("he lets a ball run on if that is the way he wants to go, but not with an opponent near") {
  const auto meets_at = [](Vec2 stick, const std::string& rival) {
    const Trial trial = situation("pos: [-10, 0, 0], vel: [15, 0, 0]", "H7: {pos: [0, 3], seat: 1}" + rival);
    return trial.match().ball.in(choose_meeting(trial.game().situation_of(trial.index("H7")), stick, false)).pos.x;
  };
  CHECK(meets_at({1, 0}, "") > meets_at({-1, 0}, "") + 2);
  CHECK(meets_at({1, 0}, ", A2: {pos: [1, -4]}") < meets_at({1, 0}, "") - 2);
}

}  // namespace toepoke::testing
