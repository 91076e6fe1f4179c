// What must hold on every tick of every match, whoever is playing and however badly.
#include <utility>

#include <doctest/doctest.h>

#include "game/hash.hpp"
#include "support/dribbler.hpp"

namespace toepoke::testing {
namespace {

void seat_both_sides(GameSetup& setup) {
  setup.seats.push_back({Side::Home});
  setup.seats.push_back({Side::Away});
  setup.match.half_length = 45 * ticks_per_second;
}

// The same for a tick however often it is asked for, and changing every few ticks.
Pads mashed_pads(Tick tick) {
  Random random{static_cast<std::uint64_t>(tick / 9)};
  Pads pads;
  for (int seat = 0; seat < 2; ++seat) {
    const Vec2 stick = eight_way(random.below(8));
    const auto some = static_cast<unsigned>(random.below(32));
    pads.push_back({stick, some & static_cast<unsigned>(random.below(32))});
  }
  return pads;
}

std::uint64_t hash_at_the_end(Game game) {
  while (!game.finished()) game.tick(mashed_pads(game.match().tick));
  return hash_of(game);
}

bool ball_was_played(const Match& match) {
  return match.held_by != nobody || match.referee.phase() == Phase::KickOff ||
         std::ranges::any_of(match.events, [](const Event& event) {
           return std::holds_alternative<Touch>(event) || std::holds_alternative<Aftertouch>(event);
         });
}

void require_smooth(const Match& before, const Match& after) {
  if (after.referee.phase() == Phase::KickOff && after.referee.phase_began == after.tick) return;  // the cut
  double fastest = std::max(length(before.ball.now().vel), length(after.ball.now().vel));
  for (const Event& event : after.events) {
    if (const auto* touch = std::get_if<Touch>(&event)) fastest = std::max(fastest, length(touch->vel));
  }
  REQUIRE(distance(before.ball.now().pos, after.ball.now().pos) <= (fastest + 0.5) * tick_seconds);
  for (PlayerIndex index = 0; index < after.players.size(); ++index) {
    const Player& player = after.players[index];
    const double top_speed = after.tuning(player).movement.top_speed + 1e-9;
    if (length(player.vel) > top_speed || distance(before.players[index].pos, player.pos) > top_speed * tick_seconds) {
      FAIL("player ", index, " beat top speed");
    }
  }
}

}  // namespace

TEST_CASE("the ball keeps to its predicted path unless it is played, nothing jumps, and nobody beats top speed") {
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    Trial trial{"", seed, seed == 1 ? Tweak{} : seat_both_sides};
    std::vector<std::array<Vec3, 3>> predictions;  // one for each tick since it was last played
    int checks = 0;
    while (!trial.game().finished()) {
      const Match before = trial.match();
      predictions.push_back({before.ball.in(60).pos, before.ball.in(120).pos, before.ball.in(180).pos});
      trial.run(1, mashed_pads(before.tick + static_cast<Tick>(seed) * 1000));
      INFO("seed ", seed, ", tick ", trial.match().tick);
      require_smooth(before, trial.match());
      if (ball_was_played(trial.match())) predictions.clear();
      for (std::size_t seconds = 1; seconds <= 3 && seconds * 60 <= predictions.size(); ++seconds) {
        REQUIRE(trial.ball().pos == predictions[predictions.size() - seconds * 60].at(seconds - 1));
        ++checks;
      }
    }
    CHECK(checks > 100);
  }
}

TEST_CASE("a copy taken at any tick runs on to the same hash as the original") {
  Game game = Trial{"", 3, seat_both_sides}.game();
  std::vector<Game> copies;
  Phase phase = Phase::FullTime;
  while (!game.finished()) {
    // Every so often, and on the first tick of every phase.
    if (game.match().tick % 701 == 0 || game.match().referee.phase() != phase) copies.push_back(game);
    phase = game.match().referee.phase();
    game.tick(mashed_pads(game.match().tick));
  }
  REQUIRE(copies.size() > 12);
  for (const Game& copy : copies) CHECK(hash_at_the_end(copy) == hash_of(game));
}

TEST_CASE("the footballers' looks change nothing in a match") {
  const auto hash_with = [](Features features) {
    return hash_at_the_end(Trial{
        "", 3, [=](GameSetup& setup) {
          seat_both_sides(setup);
          for (Footballer& player : setup.match.teams.home.squad) player.look.features = features;
        }}.game());
  };
  CHECK(hash_with({.build = Build::Slight}) ==
        hash_with({Gender::Woman, Build::Tall, Headwear::Cap, Glasses::Goggles}));
}

TEST_CASE("one changed pad changes the hash, and so does the seed") {
  Trial original{"", 3, seat_both_sides};
  original.run_until([&] { return original.phase() == Phase::Play; }, 7);
  original.run(120);
  Trial changed = original;
  original.run(1, pad({1, 0}));
  changed.run(1, pad({0, 1}));
  CHECK(hash_at_the_end(changed.game()) != hash_at_the_end(original.game()));
  CHECK(hash_at_the_end(Trial{"", 4, seat_both_sides}.game()) != hash_at_the_end(Trial{"", 3, seat_both_sides}.game()));
}

TEST_CASE("a match ends even if nobody touches a pad") {
  Trial trial{"", 1, seat_both_sides};
  CHECK(trial.run_until([&] { return trial.game().finished(); }, 200));
}

TEST_CASE("a person who does nothing cannot keep the ball from the CPU") {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Trial trial{"", seed, [](GameSetup& setup) { setup.seats.push_back({Side::Home}); }};
    // A scramble and the keeper's hold that ends it are two waits, not one.
    Vec2 place;
    Tick since = 0;
    PlayerIndex holder = nobody;
    const auto stalled = [&] {
      const bool changed_hands = std::exchange(holder, trial.match().held_by) != trial.match().held_by;
      if (changed_hands || trial.phase() != Phase::Play || !within(trial.ball().pos.xy(), place, 2)) {
        place = trial.ball().pos.xy();
        since = trial.match().tick;
      }
      return to_seconds(trial.match().tick - since) >= 8;
    };
    trial.run_until([&] { return stalled() || trial.game().finished(); }, 600);
    CHECK(trial.game().finished());
    CHECK(trial.score().away > trial.score().home);
  }
}

}  // namespace toepoke::testing
