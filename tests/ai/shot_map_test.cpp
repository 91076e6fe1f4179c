// A person shoots at a lone `normal` keeper, with every kind of kick. `test_ai -tc='*shot map*' -s` prints the map.
#include <doctest/doctest.h>

#include "support/dribbler.hpp"

namespace toepoke::testing {
namespace {

constexpr int tries = 100;

struct Attempt {
  std::string_view name;
  Button button;
  Tick held;
  double across;         // m from the middle of the goal that the stick points
  Vec2 aftertouch = {};  // with +y towards the side that was aimed at
};

constexpr std::array attempts{
    Attempt{"tapped, corner", Button::Shoot, 2, 6},
    Attempt{"half power, corner", Button::Shoot, 15, 6},
    Attempt{"full power, corner", Button::Shoot, 29, 6},
    Attempt{"full power, 3 m across", Button::Shoot, 29, 3},
    Attempt{"full power, central", Button::Shoot, 29, 0},
    Attempt{"tapped, central", Button::Shoot, 2, 0},
    Attempt{"full power, bent out", Button::Shoot, 29, 1, {0, 1}},
    Attempt{"half power, bent out", Button::Shoot, 15, 0, {0, 1}},
    Attempt{"full power, bent back", Button::Shoot, 29, 6, {0, -1}},
    Attempt{"full power, dipped", Button::Shoot, 29, 6, {1, -0.3}},
    Attempt{"tapped, lifted", Button::Shoot, 2, 6, {-1, 0}},
    Attempt{"chip, corner", Button::Lob, 2, 6},
    Attempt{"chip, central", Button::Lob, 2, 0},
    Attempt{"long lob", Button::Lob, 29, 3},
    Attempt{"pass, corner", Button::Pass, 2, 4},
    Attempt{"hard pass, corner", Button::Pass, 29, 4},
};

bool scores(const Attempt& attempt, double range, int seed) {
  const double side = seed % 2 == 0 ? 1 : -1;
  Trial trial{
      fmt::format(
          "seconds: 9\nball: {{pos: [{}, 0, 0]}}\nplayers: {{H7: {{pos: [{}, 0], seat: 1}}, A1: {{pos: [35, 0]}}}}",
          38 - range, 37.3 - range),
      static_cast<std::uint64_t>(seed)};
  trial.run(40 - attempt.held, pad({}));  // the keeper gets set
  trial.press(attempt.button, {}, attempt.held);
  const Vec2 aim = unit(Vec2{range, attempt.across * side});
  trial.run_until([&] { return trial.match().carry.player == nobody; }, 0.5, pad(aim));
  const Vec2 bend{attempt.aftertouch.x, attempt.aftertouch.y * side};
  trial.run_for(0.3, pad(bend));
  // He does not follow up: this is about the shot.
  trial.run_until([&] { return trial.phase() != Phase::Play || trial.match().held_by != nobody; }, 3.5,
                  pad({}, {Button::Switch}));
  return trial.score().home == 1;
}

int percent_scored(const Attempt& attempt, double range) {
  int goals = 0;
  for (int seed = 0; seed < tries; ++seed)
    goals += scores(attempt, range, seed + 1000 * static_cast<int>(range)) ? 1 : 0;
  return 100 * goals / tries;
}

}  // namespace

TEST_CASE("the shot map has no sure thing, has screamers, and falls smoothly with distance") {
  constexpr std::array ranges{10, 14, 18, 22, 30, 38};
  std::array<int, ranges.size()> best{};
  std::string map = fmt::format("\n{:24}", "% scored from");
  for (const int range : ranges) map += fmt::format("{:4} m", range);
  for (const Attempt& attempt : attempts) {
    map += fmt::format("\n{:24}", attempt.name);
    for (std::size_t column = 0; column < ranges.size(); ++column) {
      const int percent = percent_scored(attempt, ranges.at(column));
      best.at(column) = std::max(best.at(column), percent);
      map += fmt::format("{:6}", percent);
    }
  }
  INFO(map);
  CHECK((best[0] >= 45 && best[0] <= 85));
  CHECK((best[3] >= 8 && best[3] <= 30));
  CHECK(best[5] < 5);
  for (std::size_t column = 1; column < ranges.size(); ++column) {
    CHECK(best.at(column) <= best.at(column - 1));
    CHECK(best.at(column) >= best.at(column - 1) - 30);
  }
}

}  // namespace toepoke::testing
