#include "strength/series.hpp"

#include <cstdlib>
#include <future>

#include <fmt/core.h>

#include "content/match_options.hpp"

namespace toepoke::testing {
namespace {

const char* asked_for() { return std::getenv("TOEPOKE_MATCHES"); }  // NOLINT(concurrency-mt-unsafe): nothing sets it

}  // namespace

bool full_run() { return asked_for() != nullptr; }

Series play(const GameSetup& setup, int quick, const Bot* bot) {
  const auto shared = std::make_shared<const GameSetup>(setup);
  const auto play_one = [&](int number) {
    Game game{shared, static_cast<std::uint64_t>(5000 + number)};
    if (bot) play_out(game, *bot);
    while (!game.finished()) game.tick();
    return game;
  };

  const int matches = asked_for() ? std::stoi(asked_for()) : quick;
  Series series;
  for (int number = 0; number < matches; number += 2) {
    auto other_core = std::async(std::launch::async, play_one, number + 1);
    for (const Game& game : {play_one(number), other_core.get()}) {
      series.points.add(game.match().referee.winner());
      for (const Side side : both_sides) {
        series.goals[side] += static_cast<double>(game.match().referee.score[side]) / matches;
        series.width[side].add(game.statistics()[side].width.value());
        series.depth[side].add(game.statistics()[side].depth.value());
        series.won_at[side].add(game.statistics()[side].won_at.value());
      }
    }
  }
  return series;
}

double share(const std::string& title, const Series& series) {
  if (asked_for())
    fmt::print("{:<44}{:5.1f}%  {:.1f}-{:.1f}\n", title, 100 * series.points.share(), series.goals.home,
               series.goals.away);
  return series.points.share();
}

GameSetup fixture(const std::string& mode, const std::string& home_level, const std::string& away_level) {
  return load_setup({.mode = mode, .level = {home_level, away_level}});
}

}  // namespace toepoke::testing
