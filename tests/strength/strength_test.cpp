// How strong the levels, the scripted opponents, the styles and the AI's systems are, by playing whole matches.
// These are quick versions. With TOEPOKE_MATCHES=200 each case plays that many, and prints its figures.
#include <cstdlib>
#include <future>

#include <doctest/doctest.h>
#include <fmt/core.h>

#include "content/match_options.hpp"
#include "lab/points.hpp"
#include "support/bots.hpp"

namespace toepoke::testing {
namespace {

const char* asked_for() { return std::getenv("TOEPOKE_MATCHES"); }  // NOLINT(concurrency-mt-unsafe): nothing sets it

struct Series {
  Points points;
  BySide<double> goals;
  BySide<Mean> width;
  BySide<Mean> depth;
  BySide<Mean> won_at;
};

Series play(const GameSetup& setup, int quick, const Bot* bot = nullptr) {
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

GameSetup fixture(const std::string& mode, const std::string& home, const std::string& away) {
  return load_setup({.mode = mode, .level = {home, away}});
}

double share_of(const Bot& bot, const std::string& level, int quick) {
  GameSetup setup = fixture("arcade", "normal", level);
  setup.seats.push_back({Side::Home});
  return share(fmt::format("{} v {}", bot.name, level), play(setup, quick, &bot));
}

}  // namespace

TEST_CASE("levels: each takes at least 65% of the points from the one below") {
  const std::array<std::string, 5> levels{"rookie", "easy", "normal", "hard", "legend"};
  for (const std::string mode : {"arcade", "classic"}) {
    // A few matches cannot judge one step, so the quick version judges all four together.
    double total = 0;
    for (std::size_t step = 1; step < levels.size(); ++step) {
      const double taken = share(fmt::format("{}: {} v {}", mode, levels.at(step), levels.at(step - 1)),
                                 play(fixture(mode, levels.at(step), levels.at(step - 1)), 6));
      if (asked_for()) CHECK(taken >= 0.65);
      total += taken;
    }
    CHECK(total / 4 >= 0.65);
    CHECK(share(mode + ": legend v rookie", play(fixture(mode, "legend", "rookie"), 2)) >= 0.95);
  }
}

TEST_CASE("tricks: none takes over 35% of the points from normal, and a competent passer does better than all") {
  double best = 0;
  for (const Bot& bot : one_trick_bots()) {
    const double taken = share_of(bot, "normal", 4);
    CHECK_MESSAGE(taken <= 0.35, std::string{bot.name});
    best = std::max(best, taken);
  }
  CHECK(share_of(competent_passer(), "normal", 8) > best);
}

TEST_CASE("tricks: none takes over 15% of the points from legend") {
  for (const Bot& bot : one_trick_bots()) CHECK_MESSAGE(share_of(bot, "legend", 2) <= 0.15, std::string{bot.name});
}

TEST_CASE("novice: he takes half the points from rookie") { CHECK(share_of(novice(), "rookie", 8) >= 0.5); }

TEST_CASE("styles: a pressing side wins the ball higher up, a wide one is wider, a counter-attacking one sits deeper") {
  const auto gap = [](const char* title, double Style::* slider, BySide<Mean> Series::* figure) {
    GameSetup setup = fixture("classic", "normal", "normal");
    setup.match.teams.home.style.*slider = 1;
    setup.match.teams.away.style.*slider = -1;
    const BySide<Mean> means = play(setup, 2).*figure;
    if (asked_for()) fmt::print("{:<44}{:5.1f} m against {:.1f} m\n", title, means.home.value(), means.away.value());
    return means.home.value() - means.away.value();
  };
  CHECK(gap("pressing: ball won at", &Style::pressing, &Series::won_at) > 2);
  CHECK(gap("width: width with the ball", &Style::width, &Series::width) > 6);
  CHECK(gap("counter-attack: depth without it", &Style::counter_attack, &Series::depth) < -3);
  CHECK(gap("depth: depth without it", &Style::depth, &Series::depth) > 3);
}

}  // namespace toepoke::testing
