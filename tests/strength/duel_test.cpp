// One against one, and the finishes that a person can aim for.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include "core/scalar.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

enum class Trick : std::uint8_t { None, Turn, Dodge };

// From 42 m out, at a lone defender. He has won if he gets within 18 m of goal with the ball, and the man behind him.
bool beats_him(Trick trick, std::uint64_t seed) {
  Random random{seed};
  Trial trial{
      fmt::format(
          "mode: classic\nseconds: 10\nball: {{pos: [10.6, 0, 0]}}\nplayers: {{H10: {{pos: [10, 0], seat: 1}}, A3: "
          "{{pos: [27, {:.1f}]}}}}",
          random.uniform(-2, 2)),
      seed};
  const auto run = [&](Vec2 stick) { return pad(stick, {Button::Sprint}); };
  const auto gap = [&] { return distance(trial.player("A3").pos, trial.ball().pos.xy()); };
  const double moment = random.uniform(3.5, 5);
  const Vec2 aside = unit(Vec2{1, random.chance(0.5) ? 1.0 : -1.0});

  trial.run_until([&] { return gap() < moment; }, 3, pad({1, 0}));
  if (trick == Trick::Dodge) trial.run(2, pad(aside, {Button::Switch}));
  if (trick != Trick::None) trial.run_for(0.4, run(aside));
  const auto lost = [&] { return trial.match().last_play.player == trial.index("A3") || trial.phase() != Phase::Play; };
  trial.run_until([&] { return lost() || trial.ball().pos.x > 34.5; }, 3, run({1, 0}));
  return !trial.seen<Foul>().empty() ||
         (!lost() && trial.carries("H10") && trial.player("H10").pos.x > trial.player("A3").pos.x);
}

double share_of(const char* title, int tries, const std::function<bool(std::uint64_t)>& works) {
  int worked = 0;
  for (int seed = 1; seed <= tries; ++seed) worked += works(seed) ? 1 : 0;
  fmt::print("{:<44}{:5.1f}%\n", title, 100.0 * worked / tries);
  return static_cast<double>(worked) / tries;
}

}  // namespace

TEST_CASE(
    "duel: a well-timed turn or dodge beats a lone defender more often than not, and a straight run seldom does") {
  const double straight = share_of("running straight", 400, [](auto seed) { return beats_him(Trick::None, seed); });
  const double turn = share_of("a turn", 400, [](auto seed) { return beats_him(Trick::Turn, seed); });
  const double dodge = share_of("a dodge", 400, [](auto seed) { return beats_him(Trick::Dodge, seed); });
  CHECK((straight >= 0.15 && straight <= 0.3));
  CHECK((turn >= 0.5 && turn <= 0.7));
  CHECK((dodge >= 0.5 && dodge <= 0.7));
}

TEST_CASE("finishes: a chip beats a keeper who has come out, and not one who has stayed") {
  const auto chip_over = [](double keeper_x) {
    return [keeper_x](std::uint64_t seed) {
      Trial trial{
          fmt::format(
              "mode: classic\nseconds: 10\nball: {{pos: [35.6, 1, 0]}}\nplayers: {{H10: {{pos: [35, 1], seat: 1}}, A1: "
              "{{pos: [{}, 0]}}}}",
              keeper_x),
          seed};
      trial.press(Button::Lob, {1, 0}, 1);
      trial.run(6, pad({1, 0}));
      trial.run_until([&] { return trial.score().home > 0; }, 3, pad({}));
      return trial.score().home > 0;
    };
  };
  CHECK(share_of("a chip, keeper 9 m out", 200, chip_over(43.5)) > 0.35);
  CHECK(share_of("a chip, keeper 2 m out", 200, chip_over(50.5)) < 0.1);
}

TEST_CASE("finishes: a free kick from 22 m, over the wall and curling, scores 8% to 20%") {
  const double scored = share_of("a free kick from 22 m", 400, [](std::uint64_t seed) {
    const double across = Random{seed}.uniform(-7, 7);
    Trial trial{
        fmt::format(
            "mode: classic\nseconds: 10\nrestart: {{kind: free_kick, team: home, pos: [{:.1f}, {:.1f}]}}\n"
            "players: {{H10: {{pos: [28, 0]}}, A1: {{pos: [50, 0]}}, A2: {{pos: [41, -3]}}, A3: {{pos: [41, -1]}}, "
            "A4: {{pos: [41, 1]}}, A5: {{pos: [41, 3]}}, A6: {{pos: [41, 6]}}, A7: {{pos: [41, -6]}}}}",
            52.5 - std::sqrt(squared(22) - squared(across)), across),
        seed};
    REQUIRE(trial.run_until_touch(TouchKind::Shot, 8));
    trial.run_for(2);
    return trial.score().home > 0;
  });
  CHECK((scored >= 0.08 && scored <= 0.2));
}

}  // namespace toepoke::testing
