#include <doctest/doctest.h>

#include "catalogue/match_options.hpp"
#include "competition/selection.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

bool is_in_the_side(const Team& team, FootballerId id) {
  return std::ranges::count(std::span{team.squad}.first(team.formation.size()), id, &Footballer::id) > 0;
}

Team brazil() { return catalogue::load_setup({.mode = "classic", .team = {"brazil"}}, game_files()).match.teams.home; }

}  // namespace

TEST_CASE("playing tires a footballer and resting mends that, and the tired are hurt more often") {
  const auto injuries = [](int tiredness) {
    Random random{1};
    const Performance whole_match{.share = 100};
    int count = 0;
    for (int match = 0; match < 4000; ++match)
      count += after_a_match({tiredness}, &whole_match, random).injured_for > 0 ? 1 : 0;
    return count;
  };
  CHECK(injuries(60) > 2 * injuries(0));
  Random random{1};
  const Performance whole_match{.share = 100};
  const Fitness once = after_a_match({}, &whole_match, random);
  CHECK(after_a_match(once, &whole_match, random).tiredness > once.tiredness);
  CHECK(after_a_match(once, nullptr, random).tiredness < once.tiredness / 2);
}

TEST_CASE("a red card or a third yellow is a ban, which only a match missed serves") {
  Random random{1};
  const auto ban_for = [&](Fitness before, Performance played) {
    return after_a_match(before, &played, random).banned_for;
  };
  CHECK(ban_for({}, {.reds = 1}) == 2);
  CHECK(ban_for({}, {.yellows = 2, .reds = 1}) == 1);
  CHECK(ban_for({.yellows = 1}, {.yellows = 1}) == 0);
  CHECK(ban_for({.yellows = 2}, {.yellows = 1}) == 1);
  CHECK(after_a_rest({.injured_for = 1, .banned_for = 1}) == Fitness{.banned_for = 1});
  CHECK(after_a_match({.banned_for = 1}, nullptr, random).can_play());
}

TEST_CASE("one who cannot play is replaced in the same role and is not on the bench, and the tired start tired") {
  const Team usual = brazil();
  const SquadFitness fitness{{usual.squad[0].id, {.injured_for = 2}},
                             {usual.squad[2].id, {.banned_for = 1}},
                             {usual.squad[5].id, {.tiredness = 60}}};
  const Team ready = ready_to_play(usual, fitness);
  CHECK(ready.squad.size() == usual.squad.size() - 2);
  for (std::size_t spot = 0; spot < ready.formation.size(); ++spot) {
    CHECK(ready.squad[spot].role == ready.formation[spot].role);
    CHECK((ready.squad[spot].id == usual.squad[spot].id) == (spot != 0 && spot != 2));
  }
  const Trial trial{"mode: classic", 1, [&](GameSetup& setup) { setup.match.teams.home = ready; }};
  CHECK(trial.player("H6").fatigue > trial.player("H7").fatigue + 0.2);
}

TEST_CASE("a fit side rests the worn out, and a squad with too few still fields a whole one") {
  Team team = brazil();
  const FootballerId back = team.squad[3].id;
  pick_fit_side(team, {{back, {.tiredness = 70}}});
  CHECK_FALSE(is_in_the_side(team, back));

  SquadFitness all_hurt;
  for (const Footballer& player : team.squad) all_hurt[player.id] = {.injured_for = 1};
  CHECK(ready_to_play(team, all_hurt).squad.size() == team.formation.size());
}

}  // namespace toepoke::testing
