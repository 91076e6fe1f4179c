// Scripted people of different skill play each other, and the game's ratings and handicaps have to even them up.
#include <fmt/format.h>

#include "lab/parallel.hpp"
#include "people/household.hpp"
#include "strength/series.hpp"

namespace toepoke::testing {
namespace {

constexpr PersonId better = 1;
constexpr PersonId worse = 2;

struct Pairing {
  std::string mode;
  Bot home;
  Bot away;
};

people::Report play_match(const Pairing& pairing, GameSetup setup, BySide<int> handicaps, std::uint64_t seed) {
  setup.seats.push_back({.side = Side::Home, .handicap = handicaps.home, .who = {.id = better}});
  setup.seats.push_back({.side = Side::Away, .handicap = handicaps.away, .who = {.id = worse}});
  Game game{std::make_shared<const GameSetup>(std::move(setup)), seed};
  Thumbs home{pairing.home, seed, 0};
  Thumbs away{pairing.away, ~seed, 1};
  while (!game.finished()) {
    Pads pads = home(game);
    pads.push_back(away(game)[0]);
    game.tick(pads);
  }
  return people::report_of(game, {});
}

double share_of(const people::Score& score) {
  if (!score.winner) return 0.5;
  return score.winner == Side::Home ? 1 : 0;
}

constexpr int evenings = 16;

// The better one's.
struct Evening {
  double first_share = 0;
  double last_share = 0;  // of five more matches, with the handicaps that the first ten have led to
  int steps = 0;
};

Evening play_evening(const Pairing& pairing, const GameSetup& setup, std::uint64_t seed) {
  constexpr int learnt_from = 10;
  constexpr int judged_by = 5;
  people::Household household{{{.id = better}, {.id = worse}}};
  Evening evening;
  for (int match = 0; match < learnt_from + judged_by; ++match) {
    const people::Contenders fair = people::with_suggested_handicaps(
        {{{household.rating_of(better)}}, {{household.rating_of(worse)}}}, people::edge_of(setup.match.teams, {}));
    evening.steps = fair.home.front().handicap;
    const people::Report report = play_match(pairing, setup, {evening.steps, fair.away.front().handicap}, seed + match);
    if (match == 0) evening.first_share = share_of(report.score);
    if (match < learnt_from) {
      household.record(report);
    } else {
      evening.last_share += share_of(report.score) / judged_by;
    }
  }
  return evening;
}

Bot slower(Bot bot, Tick thinks_every) {
  bot.thinks_every = thinks_every;
  return bot;
}

}  // namespace

TEST_CASE("handicaps: ten matches bring a one-sided pairing to between 35% and 65%" * long_series()) {
  for (const std::string mode : {"arcade", "classic", "cage"}) {
    for (const Bot& worse_bot : {novice(), slower(competent_passer(), 24)}) {
      const Pairing pairing{mode, competent_passer(), worse_bot};
      const GameSetup setup = fixture(mode, "normal", "normal");
      std::vector<Evening> all(evenings);
      lab::in_parallel(evenings, 2,
                       [&](int number) { all[number] = play_evening(pairing, setup, 1000ULL * (number + 1)); });

      Mean at_first;
      Mean at_last;
      Mean steps;
      for (const Evening& evening : all) {
        at_first.add(evening.first_share);
        at_last.add(evening.last_share);
        steps.add(evening.steps);
      }
      fmt::print("{:<8}v {:<18}{:4.0f}% at first, {:3.0f}% after ten, at {:.1f} steps\n", mode, worse_bot.name,
                 100 * at_first.value(), 100 * at_last.value(), steps.value());
      CHECK(at_first.value() > 0.75);
      CHECK(at_last.value() >= 0.35);
      CHECK(at_last.value() <= 0.65);
    }
  }
}

TEST_CASE("handicaps: the heaviest turns a sure win into a sure defeat") {
  const Pairing pairing{"cage", competent_passer(), slower(competent_passer(), 24)};
  const GameSetup setup = fixture("cage", "normal", "normal");
  BySide<int> free;
  BySide<int> burdened;
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    const BySide<int> without = play_match(pairing, setup, {}, seed).score.goals;
    const BySide<int> with = play_match(pairing, setup, {heaviest_personal_handicap, 0}, seed).score.goals;
    for (const Side side : both_sides) {
      free[side] += without[side];
      burdened[side] += with[side];
    }
  }
  CHECK(free.home > free.away);
  CHECK(burdened.away > 2 * burdened.home);
}

}  // namespace toepoke::testing
