// How strong the levels, the scripted opponents and the styles are, by playing whole matches.

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "strength/series.hpp"

namespace toepoke::testing {
namespace {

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
      if (full_run()) CHECK(taken >= 0.65);
      total += taken;
    }
    CHECK(total / 4 >= 0.65);
    CHECK(share(mode + ": legend v rookie", play(fixture(mode, "legend", "rookie"), 2)) >= 0.95);
  }
}

TEST_CASE("tricks: none takes over 35% of the points from normal, and a competent passer does better than all") {
  double best = 0;
  for (const Bot& bot : one_trick_bots()) {
    const double taken = share_of(bot, "normal", 16);
    CHECK_MESSAGE(taken <= 0.35, std::string{bot.name});
    best = std::max(best, taken);
  }
  CHECK(share_of(competent_passer(), "normal", 16) > best);
}

TEST_CASE("tricks: none takes over 15% of the points from legend") {
  for (const Bot& bot : one_trick_bots()) CHECK_MESSAGE(share_of(bot, "legend", 2) <= 0.15, std::string{bot.name});
}

TEST_CASE("passer: legend beats him") { CHECK(share_of(competent_passer(), "legend", 4) < 0.5); }

TEST_CASE("novice: he takes half the points from rookie") { CHECK(share_of(novice(), "rookie", 8) >= 0.5); }

TEST_CASE("styles: a pressing side wins the ball higher up, a wide one is wider, a counter-attacking one sits deeper") {
  const auto gap = [](const char* title, double Style::* slider, BySide<Mean> Series::* figure, int quick = 2) {
    GameSetup setup = fixture("classic", "normal", "normal");
    setup.match.teams.home.style.*slider = 1;
    setup.match.teams.away.style.*slider = -1;
    const BySide<Mean> means = play(setup, quick).*figure;
    if (full_run()) fmt::print("{:<44}{:5.1f} m against {:.1f} m\n", title, means.home.value(), means.away.value());
    return means.home.value() - means.away.value();
  };
  // A match has few turnovers, so this takes more of them.
  CHECK(gap("pressing: ball won at", &Style::pressing, &Series::won_at, 24) > 2);
  CHECK(gap("width: width with the ball", &Style::width, &Series::width) > 6);
  CHECK(gap("counter-attack: depth without it", &Style::counter_attack, &Series::depth) < -3);
  CHECK(gap("depth: depth without it", &Style::depth, &Series::depth) > 3);
}

}  // namespace toepoke::testing
