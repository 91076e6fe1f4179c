// The referee's phases, and the players' states that follow them.
#include <doctest/doctest.h>

#include "support/dribbler.hpp"

namespace toepoke::testing {
namespace {

void seat_home(GameSetup& setup) { setup.seats.push_back({Side::Home}); }

template <class State>
bool is(const Trial& trial, const std::string& id) {
  return trial.game().states(trial.index(id)).is<State>();
}

bool reaches(Trial& trial, Phase phase, double seconds) {
  return trial.run_until([&] { return trial.phase() == phase; }, seconds);
}

}  // namespace

TEST_CASE("at a kick-off everyone is in his own half, and nobody moves until the taker's touch") {
  Trial trial{"", 1, seat_home};
  const Match before = trial.match();
  trial.run_for(2, pad({-1, 1}, {Button::Sprint}));
  for (PlayerIndex index = 0; index < before.players.size(); ++index) {
    const Player& player = trial.match().players[index];
    CHECK(player.pos == before.players[index].pos);
    if (index != before.taker()) CHECK(player.pos.x * before.attacks(player.side) < 0);
  }
  CHECK(is<states::SetPiece>(trial, "A7"));
  CHECK(trial.match().referee.clock == 0);

  trial.press(Button::Pass, {-1, 1});
  REQUIRE(trial.run_until_touch(TouchKind::Pass, 0.5, pad({-1, 1})));
  CHECK(trial.phase() == Phase::Play);
  CHECK(is<states::InGame>(trial, "A7"));
}

TEST_CASE("a kick-off that a person leaves alone is taken after six seconds") {
  Trial trial{"", 1, seat_home};
  REQUIRE(reaches(trial, Phase::Play, 7));
  CHECK(to_seconds(trial.match().tick) >= 6);
}

TEST_CASE("after a goal the scorers celebrate, the others hang their heads, and the side that conceded kicks off") {
  Trial trial = scenario("open_goal");
  REQUIRE(reaches(trial, Phase::Goal, 1));
  CHECK(trial.score() == BySide<int>{1, 0});
  CHECK(trial.match().referee.last_goal->scorer == trial.index("H7"));
  CHECK(is<states::Transition>(trial, "H7"));

  trial.run_for(2.8);
  CHECK(is<states::GoalScored>(trial, "H7"));
  CHECK(trial.clip("H7").use == ClipUse::Celebrate);
  CHECK(is<states::GoalReceived>(trial, "A2"));
  CHECK(trial.clip("A2").use == ClipUse::Dejected);

  REQUIRE(reaches(trial, Phase::KickOff, 1));
  CHECK(trial.match().taker() == trial.index("A2"));
  CHECK(trial.score() == BySide<int>{1, 0});
}

TEST_CASE("a goal needs the whole ball over the line") {
  const auto goals = [](double x) {
    Trial trial{fmt::format("seconds: 1\nball: {{pos: [{}, 0, 0]}}", x)};
    trial.run_to_the_end();
    return trial.score().home;
  };
  CHECK(goals(38.24) == 0);
  CHECK(goals(38.26) == 1);
}

TEST_CASE("a keeper cannot claw back a ball that is over the line") {
  int goals = 0;
  for (std::uint64_t seed = 1; seed <= 60; ++seed) {
    Trial trial = scenario("on_the_line", seed,
                           [=](GameSetup& setup) { setup.scenario->ball.pos.y += 0.01 * static_cast<double>(seed); });
    trial.run_to_the_end();
    goals += trial.score().home;
    for (const Touch& touch : trial.touches()) CHECK_FALSE(trial.match().pitch().in_goal(touch.ball, 1));
  }
  CHECK(goals > 0);
}

TEST_CASE("time is not called on a shot that is going in, and nobody plays the ball after the whistle") {
  Trial last_kick = scenario("last_kick");
  last_kick.run_to_the_end();
  CHECK(last_kick.score().home == 1);

  Trial holding =
      scenario("keeper_holds", 1, [](GameSetup& setup) { setup.scenario->clock = setup.match.half_length - 6; });
  holding.press(Button::Pass, {1, 1});
  CHECK_FALSE(holding.run_until_touch(1, pad({1, 1})));
  CHECK(holding.phase() == Phase::Break);
}

TEST_CASE("a kick into his own net is an own goal, and a shot that goes in off a defender is not") {
  const auto goal = [](const std::string& kicker, const std::string& in_the_way) {
    Trial trial{
        fmt::format("seconds: 2\nball: {{pos: [30, 0, 0], vel: [25, 0, 0], last_touch: {0}}}\n"
                    "players: {{{0}: {{pos: [29, 0], still: true}}, {1}: {{pos: [35, 0.53], still: true}}}}",
                    kicker, in_the_way)};
    trial.run_to_the_end();
    REQUIRE(trial.touches().size() == 1);
    REQUIRE(trial.score().home == 1);
    return *trial.match().referee.last_goal;
  };
  CHECK(goal("A3", "A2").own);
  CHECK_FALSE(goal("H7", "A2").own);
}

TEST_CASE("ends change at half-time, and the away side kicks off") {
  Trial trial{"", 1, [](GameSetup& setup) { setup.match.half_length = 120; }};
  REQUIRE(reaches(trial, Phase::Break, 5));
  CHECK(trial.match().attacks(Side::Home) == 1);
  REQUIRE(reaches(trial, Phase::KickOff, 5));
  CHECK(trial.match().attacks(Side::Home) == -1);
  CHECK(trial.player("H1").pos.x > 30);
  CHECK(trial.match().plays_for(trial.match().taker(), Side::Away));
  REQUIRE(reaches(trial, Phase::FullTime, 5));
  CHECK(trial.match().referee.clock == 240);
}

TEST_CASE("at full time winners celebrate, losers do not, and after a draw they all just stand") {
  const auto clips_after = [](const std::string& score) {
    Trial trial{
        fmt::format("seconds: 2\nclock: 239.9\nscore: {}\nball: {{pos: [0, 0, 0]}}\nplayers: {{H7: {{pos: [-20, 0]}}, "
                    "A7: {{pos: [20, 0]}}}}",
                    score)};
    trial.run_to_the_end();
    CHECK(is<states::MatchEnd>(trial, "H7"));
    return std::pair{trial.clip("H7").use, trial.clip("A7").use};
  };
  CHECK(clips_after("[1, 2]") == std::pair{ClipUse::Dejected, ClipUse::Celebrate});
  CHECK(clips_after("[1, 1]") == std::pair{ClipUse::Stand, ClipUse::Stand});
}

TEST_CASE("swapping players is a change of state, and the one handed back starts his tree afresh") {
  Trial trial = scenario("wrong_man", 1, [](GameSetup& setup) { setup.seats[0].assists.switching = Assist::Off; });
  const auto tree_is_running = [&] {
    return std::get<states::InGame>(trial.game().states(trial.index("H2")).current()).mind.tree.running != 0;
  };
  trial.run(5, pad({}));
  REQUIRE(tree_is_running());
  const auto switch_to = [&](const std::string& id) {
    trial.press(Button::Switch, {}, 1);
    return trial.run_until([&] { return is<states::UserControlled>(trial, id); }, 0.1, pad({}));
  };
  REQUIRE(switch_to("H2"));
  CHECK(is<states::InGame>(trial, "H7"));
  trial.run(5, pad({}));
  REQUIRE(switch_to("H7"));
  CHECK_FALSE(tree_is_running());
}

}  // namespace toepoke::testing
