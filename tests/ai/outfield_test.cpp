#include <set>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "support/dribbler.hpp"

namespace toepoke::testing {
namespace {

std::optional<TimedTouch> first_kick(Trial& trial, double seconds) {
  const auto kicked = [&] {
    return !trial.touches().empty() && trial.clip(trial.touches().back()).use == ClipUse::Kick;
  };
  return trial.run_until(kicked, seconds) ? std::optional{trial.touches().back()} : std::nullopt;
}

}  // namespace

TEST_CASE("one player goes to a loose ball, and the rest keep their places") {
  Trial trial = scenario("one_to_the_ball");
  const auto touch = trial.run_until_touch(3);
  REQUIRE(touch);
  CHECK(touch->player == trial.index("H5"));
  const auto near_the_ball = [&](const Player& player) { return within(player.pos, trial.ball().pos.xy(), 5); };
  CHECK(std::ranges::count_if(trial.match().players, near_the_ball) == 1);
}

TEST_CASE("a pressed carrier passes to the team-mate whose lane is open") {
  Trial trial = scenario("pressed", 1, clear_headed);
  REQUIRE(first_kick(trial, 1));
  CHECK(trial.match().last_touch.receiver == trial.index("H6"));
}

TEST_CASE("a free carrier runs at goal rather than shoot from far out, then shoots") {
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    Trial trial = scenario("clear_run", seed);
    const auto kick = first_kick(trial, 6);
    REQUIRE(kick);
    CHECK(kick->kind == TouchKind::Shot);
    CHECK(kick->ball.x > 14);
  }
}

TEST_CASE("a defender who is boxed in near his own goal clears it") {
  Trial trial = scenario("boxed_in", 1, clear_headed);
  const auto kick = first_kick(trial, 1);
  REQUIRE(kick);
  CHECK(kick->kind == TouchKind::Clearance);
  CHECK(kick->vel.x > 15);
}

TEST_CASE("a defender takes the ball from a carrier who stands on it, wherever he hides and whichever way he faces") {
  for (const Vec2 place :
       {Vec2{0, 0}, Vec2{10, 22.9}, Vec2{35.4, 21.4}, Vec2{-35.4, -21.4}, Vec2{36.9, -9}, Vec2{-36.9, 5.5}}) {
    for (int heading = 0; heading < 8; ++heading) {
      Trial trial{fmt::format("seconds: 9\nball: {{pos: {}}}\nplayers: {{H7: {{pos: {}, seat: 1}}, A2: {{pos: {}}}}}",
                              yaml(at_height(place + eight_way(heading) * 0.6, 0)), yaml(place),
                              yaml(place * 0.7 + Vec2{6, 1}))};
      INFO(yaml(place), " facing ", heading);
      const auto taken_away = [&] {
        return trial.match().last_play.player == trial.index("A2") && !within(trial.ball().pos.xy(), place, 3);
      };
      CHECK(trial.run_until(taken_away, 6, pad({})));
    }
  }
}

TEST_CASE("the CPU both pokes and slides at a person who runs past it") {
  std::set<ClipUse> tackles;
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    Trial trial =
        dribbler({1, 0}, false, 1, seed, fmt::format("  A2: {{pos: [-6, {}]}}", 1 + 0.15 * static_cast<double>(seed)));
    if (const auto tackle = trial.run_until_touch(TouchKind::Tackle, 4, pad({1, 0})))
      tackles.insert(trial.clip(*tackle).use);
  }
  CHECK(tackles.contains(ClipUse::Poke));
  CHECK(tackles.contains(ClipUse::Slide));
}

TEST_CASE("a marker stands goal-side of his man") {
  Trial trial = scenario("marking");
  trial.run_for(1.2);
  CHECK(trial.game().plan(Side::Away).duties[trial.index("A2")].marks == trial.index("H7"));
  CHECK(distance(trial.player("A2").pos, {38, 0}) < distance(trial.player("H7").pos, {38, 0}));
  CHECK(distance(trial.player("A2").pos, trial.player("H7").pos) < 7);
}

TEST_CASE("a player running past his own carrier does not barge into him") {
  Trial trial = scenario("overtaking");
  trial.run_to_the_end();
  CHECK(trial.player("H7").pos.x > 5);
  CHECK(trial.player("H5").pos == Vec2{});
}

TEST_CASE("every branch of the outfield tree does work in an ordinary match") {
  Trial trial{""};
  const Transcript& heard = trial.listen();
  trial.run(5000);
  for (const std::string_view branch :
       {"I have it", "a team-mate has it", "an opponent has it", "it is contested", "nobody has it"}) {
    CHECK_MESSAGE(std::ranges::count(heard.nodes, branch, &std::pair<int, std::string_view>::second) > 0,
                  std::string{branch});
  }
}

}  // namespace toepoke::testing
