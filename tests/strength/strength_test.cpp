// How strong the levels, the scripted opponents and the styles are, by playing whole matches.

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "strength/series.hpp"

namespace toepoke::testing {
namespace {

double share_of(const Bot& bot, const std::string& level, int matches) {
  GameSetup setup = fixture("arcade", "normal", level);
  setup.seats.push_back({Side::Home});
  return share(fmt::format("{} v {}", bot.name, level), play(setup, matches, &bot));
}

double gap_between_the_ends(const char* title, double Style::* slider, BySide<Mean> Series::* figure, int matches) {
  GameSetup setup = fixture("classic", "normal", "normal");
  setup.match.teams.home.style.*slider = 1;
  setup.match.teams.away.style.*slider = -1;
  const BySide<Mean> means = play(setup, matches).*figure;
  fmt::print("{:<44}{:5.1f} m against {:.1f} m\n", title, means.home.value(), means.away.value());
  return means.home.value() - means.away.value();
}

}  // namespace

TEST_CASE("levels: legend takes 95% of the points from rookie") {
  for (const std::string mode : {"arcade", "classic"}) {
    CHECK(share(mode + ": legend v rookie", play(fixture(mode, "legend", "rookie"), 10)) >= 0.95);
  }
}

TEST_CASE("levels: each takes at least 65% of the points from the one below" * long_series()) {
  const std::array<std::string, 5> levels{"rookie", "easy", "normal", "hard", "legend"};
  for (const std::string mode : {"arcade", "classic"}) {
    for (std::size_t step = 1; step < levels.size(); ++step) {
      CHECK(share(fmt::format("{}: {} v {}", mode, levels.at(step), levels.at(step - 1)),
                  play(fixture(mode, levels.at(step), levels.at(step - 1)), 200)) >= 0.65);
    }
  }
}

TEST_CASE("tricks: none takes over 35% of the points from normal, and a competent passer does better than all" *
          long_series()) {
  double best = 0;
  for (const Bot& bot : one_trick_bots()) {
    const double taken = share_of(bot, "normal", 60);
    CHECK_MESSAGE(taken <= 0.35, std::string{bot.name});
    best = std::max(best, taken);
  }
  CHECK(share_of(competent_passer(), "normal", 60) > best);
}

TEST_CASE("tricks: none takes over 15% of the points from legend" * long_series()) {
  for (const Bot& bot : one_trick_bots()) CHECK_MESSAGE(share_of(bot, "legend", 60) <= 0.15, std::string{bot.name});
}

TEST_CASE("tricks: all together take under 15% of the points from legend") {
  Mean taken;
  for (const Bot& bot : one_trick_bots()) taken.add(share_of(bot, "legend", 2));
  CHECK(taken.value() <= 0.15);
}

TEST_CASE("passer: legend beats him") { CHECK(share_of(competent_passer(), "legend", 6) < 0.5); }

TEST_CASE("novice: he takes half the points from rookie" * long_series()) {
  CHECK(share_of(novice(), "rookie", 200) >= 0.5);
}

TEST_CASE("styles: a wide side is wider, a counter-attacking one sits deeper, and a high line is higher") {
  CHECK(gap_between_the_ends("width: width with the ball", &Style::width, &Series::width, 4) > 6);
  CHECK(gap_between_the_ends("counter-attack: depth without it", &Style::counter_attack, &Series::depth, 4) < -3);
  CHECK(gap_between_the_ends("depth: depth without it", &Style::depth, &Series::depth, 4) > 3);
}

TEST_CASE("styles: a pressing side wins the ball higher up" * long_series()) {
  CHECK(gap_between_the_ends("pressing: ball won at", &Style::pressing, &Series::won_at, 100) > 2);
}

}  // namespace toepoke::testing
