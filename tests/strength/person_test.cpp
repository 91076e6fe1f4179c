// What a person can rely on, and what he cannot get away with.
#include <fmt/format.h>

#include "control/aim.hpp"
#include "core/scalar.hpp"
#include "core/trig.hpp"
#include "skills/kicks.hpp"
#include "skills/lanes.hpp"
#include "strength/series.hpp"

namespace toepoke::testing {
namespace {

GameSetup against(const std::string& mode, const std::string& level) {
  GameSetup setup = fixture(mode, "normal", level);
  setup.seats.push_back({Side::Home});
  return setup;
}

// To each open man from 20 to 40 m off: the nearest of the eight ways, held for his distance give or take a fifth.
void try_long_passes(const Game& game, Random& random, Mean& found) {
  const Viewpoint now = game.viewpoint_of(game.match().carry.player);
  const ControlTuning& tuning = game.setup().control[now.us()];
  for (PlayerIndex mate = 0; mate < now.match.players.size(); ++mate) {
    const Vec2 pos = now.match.players[mate].pos;
    const double range = distance(now.ball(), pos);
    if (!now.is_team_mate(mate) || range < 20 || range > 40) continue;
    if (lane_safety(now, now.ball(), pos, pass_to_feet(now, now.ball(), mate).seconds) < 0.5) continue;

    const Vec2 way = direction_at(std::round(angle_of(pos - now.ball()) / (pi / 4)) * (pi / 4));
    const Vec2 keys = unit(Vec2{std::round(way.x), std::round(way.y)});
    const double length = ramp(range * random.uniform(0.8, 1.2), tuning.aim.shortest, tuning.aim.longest);
    const Tick held = to_ticks(mix(tuning.buttons.tap, tuning.buttons.full_power, length));
    const KickPress press{Button::Pass, now.index, now.match.tick - held, now.match.tick};
    found.add(aimed_kick(now, press, keys, {}, tuning).receiver == mate ? 1 : 0);
  }
}

}  // namespace

TEST_CASE("person: control jumps at most 35 times in a minute of defending") {
  for (const std::string mode : {"arcade", "classic"}) {
    Mean jumps;
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
      Game game{std::make_shared<const GameSetup>(against(mode, "normal")), seed};
      play_out(game, competent_passer(), [&] {
        if (game.match().referee.phase() == Phase::Play && game.plan(Side::Away).ours)
          jumps.add(game.seats()[0].switched_at == game.match().tick ? 60 * ticks_per_second : 0);
      });
    }
    fmt::print("{:<44}{:5.1f}\n", mode + ": jumps a minute", jumps.value());
    CHECK(jumps.value() <= 35);
  }
}

TEST_CASE("person: with keys, a pass of over 20 m finds the man who was meant 85% of the time") {
  for (const std::string mode : {"arcade", "classic"}) {
    Mean found;
    Random random{1};
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
      Game game{std::make_shared<const GameSetup>(fixture(mode, "normal", "normal")), seed};
      for (; !game.finished(); game.tick()) {
        if (game.match().tick % 20 == 0 && game.match().carry.player != nobody) try_long_passes(game, random, found);
      }
    }
    fmt::print("{:<44}{:5.1f}%\n", mode + ": long passes that find him", 100 * found.value());
    CHECK(found.value() >= 0.85);
  }
}

TEST_CASE("money plays: wasting time against hard is hunted down, and loses") {
  for (const std::string mode : {"arcade", "classic"}) {
    for (const Bot& bot : time_wasters()) {
      const Series series = play(against(mode, "hard"), 4, &bot);
      const std::string title =
          fmt::format("{}: {}, {:.0f}% of the ball", mode, bot.name, 100 * series.possession.value());
      CHECK(share(title, series) < 0.25);
    }
  }
}

TEST_CASE("money plays: never passing takes at most 55% of the points from normal in the cage") {
  for (const Bot& bot : ball_hogs())
    CHECK(share(std::string{bot.name}, play(against("cage", "normal"), 20, &bot)) <= 0.55);
}

}  // namespace toepoke::testing
