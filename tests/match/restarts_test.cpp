// Laws 7 and 10 to 13: how restarts are taken, and what a keeper may do.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include "match/referee/set_piece.hpp"
#include "support/classic.hpp"
#include "support/dribbler.hpp"

namespace toepoke::testing {
namespace {

using enum RestartKind;

// A person's A4 starts on top of the ball and runs at it all the while. Gives where he is when it is taken.
Vec2 crowder_at_the_kick(const std::string& kind, Vec2 spot) {
  Trial trial = classic(
      "restart: {{kind: {}, team: home, pos: {}}}\nplayers: {{H9: {{pos: {}}}, H10: {{pos: [0, 0]}}, A4: {{pos: {}, "
      "seat: 1}}}}",
      kind, yaml(spot), yaml(spot * 0.9), yaml(spot * 0.98 + Vec2{0, 0.1}));
  while (trial.phase() == Phase::Restart && trial.match().tick < 600) {
    trial.run(1, pad(unit(spot - trial.player("A4").pos), {Button::Sprint, Button::Pass}));
  }
  REQUIRE(trial.phase() == Phase::Play);
  return trial.player("A4").pos;
}

Trial ball_for_the_keeper(const std::string& from, Vec3 pos, Vec3 vel) {
  return classic(
      "ball: {{pos: {}, vel: {}, last_touch: {}}}\nplayers: {{H1: {{pos: [-47, 0]}}, H4: {{pos: [-20, 20], still: "
      "true}}, A9: {{pos: [20, -20], still: true}}}}",
      yaml(pos), yaml(vel), from);
}

bool handles(Trial trial) {
  const auto touch = trial.run_until_touch(4);
  REQUIRE(touch);
  REQUIRE(touch->player == trial.index("H1"));
  return touch->part == BodyPart::Hands;
}

Trial penalty(std::uint64_t seed, const std::string& taker, const std::string& keeper) {
  return Trial{fmt::format("mode: classic\nseconds: 20\nrestart: {{kind: penalty, team: home}}\nplayers: {{H10: {{pos: "
                           "[40, 0]{}}}, A1: {{pos: [50, 0]{}}}}}",
                           taker, keeper),
               seed};
}

}  // namespace

TEST_CASE("law 7: a taker who touches it again concedes an indirect free kick; after another's touch he may") {
  for (const bool dummy_in_the_way : {false, true}) {
    Trial trial = classic(
        "restart: {{kind: free_kick, team: home, pos: [0, 0]}}\nplayers: {{H9: {{pos: [-1, 0], seat: 1}}, A4: {{pos: "
        "[10, {}], still: true}}}}",
        dummy_in_the_way ? 0 : 20);
    REQUIRE(take(trial, Button::Pass, {1, 0}));
    trial.run_until([&] { return trial.touches().size() > 1 && trial.touches().back().player == trial.index("H9"); }, 5,
                    pad({}, {Button::Pass}));
    REQUIRE(trial.touches().size() == (dummy_in_the_way ? 3 : 2));
    CHECK((trial.seen<RestartAwarded>().back().reason == Reason::SecondTouch) == !dummy_in_the_way);
  }
}

TEST_CASE("law 7: even off the post") {
  Trial trial{
      "mode: classic\nseconds: 20\nrestart: {kind: free_kick, team: home, pos: [44, 5.1]}\nplayers: {H9: {pos: [43, "
      "5.1], seat: 1}}",
      1, [](GameSetup& setup) {
        setup.match.player_tuning.home.kick.shot_error.value = 0;
        setup.seats[0].assists.shot = Assist::Off;
      }};
  REQUIRE(take(trial, Button::Shoot, {1, 0}));
  const auto award = trial.run_until<RestartAwarded>(4, pad({}, {Button::Pass}));
  CHECK(award.value().reason == Reason::SecondTouch);
  CHECK(std::ranges::count(trial.seen<Rebound>(), Obstacle::Frame, &Rebound::from) == 1);
}

TEST_CASE("law 10: opponents stand off by the distance and little more, however hard they push") {
  for (const auto& [kind, spot, owed] : {std::tuple<std::string, Vec2, double>{"free_kick", {10, 5}, 9.15},
                                         {"free_kick", {10, 33}, 9.15},
                                         {"indirect_free_kick", {-10, 5}, 9.15},
                                         {"corner", {52.5, 34}, 10.15},
                                         {"throw_in", {10, 34}, 2}}) {
    INFO(kind);
    const double range = distance(crowder_at_the_kick(kind, spot), spot);
    CHECK(range >= owed);
    CHECK(range < owed + 1);
  }
  const Vec2 at_a_goal_kick = crowder_at_the_kick("goal_kick", {-47, 4});
  CHECK(at_a_goal_kick.x > -36);
  CHECK(at_a_goal_kick.x < -35);
}

TEST_CASE("law 11: at a kick-off everyone is in his own half and opponents are outside the circle") {
  for (const char* mode : {"classic", "cage"}) {
    const Trial trial{fmt::format("mode: {}", mode)};
    const Match& match = trial.match();
    for (const Player& player : match.players) {
      if (&player != &match.players[match.taker()]) CHECK(player.pos.x * match.attacks(player.side) < 0);
      if (player.side == Side::Away) CHECK(length(player.pos) > match.pitch().circle_radius);
    }
  }
}

TEST_CASE("law 12: a keeper uses his feet outside his box, and for a team-mate's kick") {
  CHECK(handles(ball_for_the_keeper("A9", {-36.2, 0, 0}, {})));
  CHECK(!handles(ball_for_the_keeper("A9", {-35.8, 0, 0}, {})));
  CHECK(handles(ball_for_the_keeper("A9", {-30, 1, 0}, {-15, 0, 0})));
  CHECK(!handles(ball_for_the_keeper("H4", {-30, 1, 0}, {-15, 0, 0})));
}

TEST_CASE("law 12: nor may he handle a team-mate's throw-in") {
  Trial trial = classic(
      "restart: {{kind: throw_in, team: home, pos: [-45, 34]}}\nplayers: {{H2: {{pos: [-45, 33], seat: 1}}, H1: {{pos: "
      "[-47, 5]}}}}");
  REQUIRE(take(trial, Button::Pass, {0, -1}).value().kind == TouchKind::Throw);
  CHECK(!trial.match().may_handle(trial.player("H1"), {-47, 5}));
}

TEST_CASE("law 12: holding the ball he cannot be challenged, but after eight seconds it is a corner") {
  Trial trial = classic(
      "ball: {{pos: [-47, 0, 0], held_by: H1}}\nplayers: {{H1: {{pos: [-47, 0], still: true}}, A9: {{pos: [-40, 0], "
      "seat: 1}}}}");
  for (int second = 0; second < 7; ++second) {
    trial.press(Button::Shoot, {-1, 0});
    trial.run(57, pad({-1, 0}, {Button::Pass}));
  }
  trial.run_for(0.95, pad({}));
  CHECK(trial.match().held_by == trial.index("H1"));
  CHECK(gives(trial, Corner, Side::Away, 0.1).value().reason == Reason::HeldTooLong);
}

TEST_CASE("law 13: at a penalty the keeper is on his line, and the rest are outside the box and the arc") {
  Trial trial = classic(
      "restart: {{kind: penalty, team: home}}\nplayers: {{H10: {{pos: [40, 0]}}, H7: {{pos: [48, 3], seat: 1}}, H8: "
      "{{pos: [44, -3]}}, "
      "A1: {{pos: [47, 2]}}, A3: {{pos: [50, 1]}}, A4: {{pos: [35, 0]}}}}");
  REQUIRE(trial.run_until([&] { return trial.phase() == Phase::Play; }, 10));
  CHECK(within(trial.player("A1").pos, {52.5, 0}, 0.4));
  for (const char* id : {"H7", "H8", "A3", "A4"}) {
    CHECK(trial.player(id).pos.x < 36);
    CHECK(distance(trial.player(id).pos, {41.5, 0}) >= 9.15);
  }
}

TEST_CASE("a person's stick aims a penalty, and picks the dive") {
  int wrong_way = 0;
  int right_way = 0;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    for (const double dive : {-1.0, 1.0}) {
      Trial trial = penalty(seed, ", seat: 1", ", seat: 2");
      for (Tick tick = 0; tick < 200 && trial.phase() != Phase::Goal; ++tick) {
        Pads pads;
        pads.push_back(tick >= 90 && tick < 100 ? pad({0, 1}, {Button::Shoot})
                                                : pad({0, trial.touches().empty() ? 1.0 : 0.0}));
        pads.push_back(pad({0, dive}));
        trial.run(1, pads);
      }
      (dive > 0 ? right_way : wrong_way) += trial.score().home;
    }
  }
  CHECK(wrong_way >= 16);
  CHECK(right_way <= 10);
}

TEST_CASE("the CPU scores from 65% to 83% of its penalties") {
  int goals = 0;
  for (std::uint64_t seed = 1; seed <= 2000; ++seed) goals += penalty(seed, "", "").run_until<Goal>(4.5) ? 1 : 0;
  CHECK(goals >= 1300);
  CHECK(goals <= 1660);
}

TEST_CASE("a thrower who has the ball before an opponent has stood off still takes the throw") {
  for (const double x : {10.3, 10.8, 11.5}) {
    Trial trial = classic(
        "restart: {{kind: throw_in, team: home, pos: [10, 34]}}\nplayers: {{H2: {{pos: [10, 34.25]}}, H3: {{pos: [0, "
        "25]}}, A4: {{pos: [{}, 33.5]}}}}",
        x);
    CHECK(trial.run_until_touch(TouchKind::Throw, 4.5));
  }
}

TEST_CASE("a free kick given anywhere round a goal is soon taken, wherever its taker has to come from") {
  const Trial kick_off{"mode: classic"};
  Random random{1};
  for (int attempt = 0; attempt < 300; ++attempt) {
    const Vec2 where{random.uniform(-53, -49), random.uniform(-12, 12)};
    const Vec2 taker{random.uniform(-58, -48), random.uniform(-8, 8)};
    const Vec2 spot = free_kick(kick_off.match(), RestartKind::FreeKick, Side::Home, where, Reason::Trip).spot;
    INFO(yaml(spot), " from ", yaml(taker));
    Trial trial = classic(
        "restart: {{kind: free_kick, team: home, pos: {}}}\nplayers: {{H2: {{pos: {}}}, H3: {{pos: [-30, 9]}}}}",
        yaml(spot), yaml(taker));
    CHECK(trial.run_until([&] { return trial.phase() == Phase::Play; }, 6));
  }
}

TEST_CASE("a restart is taken even from where its taker cannot get to") {
  Trial trial = classic(
      "restart: {{kind: free_kick, team: home, pos: [-51.55, 5.09]}}\nplayers: {{H2: {{pos: [-50, 6]}}, H3: {{pos: "
      "[-30, 9]}}}}");
  CHECK(trial.run_until([&] { return trial.phase() == Phase::Play; }, 11));
}

TEST_CASE("every restart is taken: quickly by the CPU, and after six seconds for a person who leaves it") {
  for (const char* restart :
       {"throw_in, pos: [10, 34]", "goal_kick, pos: [-47, 0]", "corner, pos: [52.5, -34]", "free_kick, pos: [30, 5]",
        "indirect_free_kick, pos: [47, 2]", "penalty", "drop_ball, pos: [0, 9]"}) {
    for (const bool person : {false, true}) {
      Trial trial = classic(
          "restart: {{team: home, kind: {}}}\nplayers: {{H1: {{pos: [-50, 0]}}, H7: {{pos: [30, -9]{}}}, H10: {{pos: "
          "[25, 15]}}, A1: {{pos: [50, 0]}}, A4: {{pos: [40, 0]}}}}",
          restart, person ? ", seat: 1" : "");
      INFO(std::string{restart});
      REQUIRE(trial.run_until([&] { return trial.match().referee.ball_is_live(); }, 4.5));
      const Tick counted_from = person ? trial.match().tick : 0;
      REQUIRE(trial.run_until([&] { return trial.phase() == Phase::Play; }, 6.5));
      const double seconds = to_seconds(trial.match().tick - counted_from);
      CHECK((person ? seconds >= 6 : seconds <= 4.5));
      CHECK(trial.match().referee.clock == 0);
    }
  }
}

TEST_CASE("a throw-in cannot be aimed off the pitch") {
  for (int way = 0; way < 8; ++way) {
    Trial trial =
        classic("restart: {{kind: throw_in, team: home, pos: [0, 34]}}\nplayers: {{H2: {{pos: [0, 33], seat: 1}}}}");
    CHECK(take(trial, Button::Pass, eight_way(way)).value().vel.y < 0);
  }
}

}  // namespace toepoke::testing
