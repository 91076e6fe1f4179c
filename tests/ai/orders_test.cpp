// What a formation asks of its spots, and the shape that the tactics editor shows.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include "game/settled_shape.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

// Of 4-4-2.
constexpr int right_back = 1;
constexpr int centre_back = 2;
constexpr int central_midfielder = 6;
constexpr int striker = 9;

Tweak telling(int slot, Orders orders) {
  return [=](GameSetup& setup) { setup.match.teams.home.formation[slot].orders = orders; };
}

// How far ahead of the ball that player is on average, in open play with the ball ours or theirs, and on the right.
double usual_depth(int slot, SpotJob job, bool ours) {
  double sum = 0;
  int count = 0;
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    Trial trial{"mode: classic", seed, telling(slot, {job})};
    for (int look = 0; look < 180; ++look) {
      trial.run_for(0.5);
      if (trial.phase() != Phase::Play || trial.game().plan(Side::Home).ours != ours) continue;
      if (trial.ball().pos.y * trial.match().attacks(Side::Home) > 0) continue;
      sum += (trial.match().players[slot].pos.x - trial.ball().pos.x) * trial.match().attacks(Side::Home);
      ++count;
    }
  }
  return sum / count;
}

std::string restart(const std::string& kind, Vec2 where) {
  return "mode: classic\nseconds: 30\nrestart: {kind: " + kind + ", team: home, pos: " + yaml(where) +
         "}\nplayers: {H3: {pos: [0, 0]}, H7: {pos: [40, -20]}, H10: {pos: [40, 0]}, H11: {pos: [-20, 3]}, A1: {pos: "
         "[50, 0]}}";
}

}  // namespace

TEST_CASE("in real play an overlapping back is further up, one who stays back is deeper, and a target stays high") {
  CHECK(usual_depth(right_back, SpotJob::Overlap, true) > usual_depth(right_back, SpotJob::None, true) + 3);
  CHECK(usual_depth(central_midfielder, SpotJob::StayBack, true) <
        usual_depth(central_midfielder, SpotJob::None, true) - 3);
  CHECK(usual_depth(striker, SpotJob::Target, false) > usual_depth(striker, SpotJob::None, false) + 3);
}

TEST_CASE("the spot that is named takes the kick, however far away, but not a free kick in its own half") {
  const Orders takes_all{.taken = {true, true, true}};
  for (const auto& [kind, where] :
       {std::pair{"corner", Vec2{52.5, -34}}, {"free_kick", {35, -15}}, {"penalty", {41.5, 0}}}) {
    const Trial usual{restart(kind, where)};
    const Trial told{restart(kind, where), 1, telling(centre_back, takes_all)};
    CHECK(usual.match().taker() != usual.index("H3"));
    CHECK(told.match().taker() == told.index("H3"));
  }
  const Trial deep{restart("free_kick", {-22, 3}), 1, telling(centre_back, takes_all)};
  CHECK(deep.match().taker() == deep.index("H11"));
}

TEST_CASE("a corner is put where its taker's routine says") {
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    Trial trial{restart("corner", {52.5, -34}), seed,
                telling(central_midfielder, {.taken = {true}, .routine = Routine::FarPost})};
    trial.run(1);
    CHECK(trial.game().plan(Side::Home).routine == Routine::FarPost);
  }
}

TEST_CASE("the board's shape is the one that a running game takes round a player who stands on the ball") {
  const Tweak orders = [](GameSetup& setup) {
    setup.match.teams.home.formation[right_back].orders.job = SpotJob::Overlap;
    setup.ai.home.systems.swapping.value = 0;
  };
  GameSetup setup = default_setup("classic");
  orders(setup);
  for (const Vec2 ball : {Vec2{10, -20}, Vec2{-25, 5}}) {
    const BySide<std::vector<Vec2>> shown = settled_shape(setup, ball, Side::Home);
    // Theirs stand still, and a person who does nothing has the ball.
    std::string text = "mode: classic\nseconds: 9\nball: {pos: " + yaml(at_height(ball, 0)) + "}\nplayers:\n";
    for (int slot = 0; slot < max_team_size; ++slot) {
      const bool carrier = slot == central_midfielder;
      text += fmt::format("  H{}: {{pos: {}{}}}\n  A{}: {{pos: {}, still: true}}\n", slot + 1,
                          yaml(carrier ? ball - Vec2{0.5, 0} : shown.home[slot]), carrier ? ", seat: 1" : "", slot + 1,
                          yaml(shown.away[slot]));
    }
    Trial trial{text, 1, orders};
    trial.run_for(4);
    for (int slot = 1; slot < max_team_size; ++slot) {
      CAPTURE(slot);
      CHECK(distance(trial.duty(fmt::format("H{}", slot + 1)).anchor, shown.home[slot]) < 1.5);
    }
  }
}

}  // namespace toepoke::testing
