#include "competition/competition.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <doctest/doctest.h>

#include "competition/verdicts.hpp"
#include "core/random.hpp"

namespace toepoke {
namespace {

// Plays the ties that are due in any order, with any scores.
void play_rounds(Competition& competition, int until_round, Random& random) {
  while (competition.round() < until_round) {
    const std::vector<int> due = competition.due();
    const int next = due[random.below(static_cast<int>(due.size()))];
    const Fixture& fixture = competition.fixtures()[next];
    REQUIRE(std::min(fixture.team.home, fixture.team.away) >= 0);
    Result result;
    for (const Side side : both_sides) result.goals[side] = random.below(3);
    if (!fixture.group && !result.winner()) result.penalties = BySide<int>{3, random.chance(0.5) ? 2 : 4};
    competition.record(next, result);
  }
}

std::vector<int> order_after(const std::vector<std::array<int, 4>>& scores) {
  std::vector<Fixture> fixtures;
  fixtures.reserve(scores.size());
  for (const auto& [home, away, scored, conceded] : scores) {
    fixtures.push_back({.group = 0, .team = {home, away}, .result = Result{{scored, conceded}}});
  }
  std::vector<int> order;
  for (const Standing& standing : table_of(std::array{0, 1, 2, 3}, fixtures)) order.push_back(standing.team);
  return order;
}

}  // namespace

TEST_CASE("in a cup every team but the champions is knocked out once, and hears nothing after that") {
  Random random{1};
  for (const auto kind : {CompetitionKind::WorldCup, CompetitionKind::Knockout}) {
    for (const int teams : sizes_of(kind)) {
      Competition cup{{kind, teams}};
      play_rounds(cup, cup.group_rounds() - 1, random);
      CHECK(verdicts_of(cup).empty());
      play_rounds(cup, cup.rounds(), random);
      std::set<int> out;
      for (const Verdict& verdict : verdicts_of(cup)) {
        CHECK_FALSE(out.contains(verdict.team));
        if (!verdict.through) out.insert(verdict.team);
        const bool plays_on = verdict.through && verdict.round + 1 < cup.rounds();
        CHECK(tie_of(cup, verdict.team, verdict.round + 1).has_value() == plays_on);
      }
      CHECK(std::ssize(out) == teams - 1);
      CHECK_FALSE(out.contains(cup.champion()));
    }
  }
}

TEST_CASE("a league has no final, and knocks nobody out") {
  Random random{1};
  Competition league{{CompetitionKind::League, 2}};
  play_rounds(league, league.rounds(), random);
  CHECK_FALSE(league.is_final(0));
  CHECK(verdicts_of(league).empty());
  CHECK(Competition{{CompetitionKind::Knockout, 2}}.is_final(0));
}

TEST_CASE("in a league everybody meets everybody, once a round and about as often at home as away") {
  for (const int teams : sizes_of(CompetitionKind::League)) {
    CAPTURE(teams);
    const Competition league{{CompetitionKind::League, teams}};
    std::set<std::pair<int, int>> pairs;
    std::set<std::pair<int, int>> busy;
    std::map<int, int> at_home;
    for (const Fixture& fixture : league.fixtures()) {
      pairs.insert(std::minmax(fixture.team.home, fixture.team.away));
      for (const Side side : both_sides) CHECK(busy.emplace(fixture.round, fixture.team[side]).second);
      ++at_home[fixture.team.home];
    }
    CHECK(pairs.size() == teams * (teams - 1) / 2);
    CHECK(pairs.size() == league.fixtures().size());
    for (int team = 0; team < teams; ++team) CHECK(std::abs(2 * at_home[team] - (teams - 1)) <= 1);
  }
}

TEST_CASE("with return matches, each is at home to every other once") {
  const Competition league{{CompetitionKind::League, 5, true}};
  std::set<std::pair<int, int>> visits;
  for (const Fixture& fixture : league.fixtures()) visits.emplace(fixture.team.home, fixture.team.away);
  CHECK(visits.size() == 20);
  CHECK(league.rounds() == 10);
}

TEST_CASE("a knockout of any size puts out all but one, and each of them once") {
  Random random{1};
  for (const int teams : sizes_of(CompetitionKind::Knockout)) {
    CAPTURE(teams);
    Competition cup{{CompetitionKind::Knockout, teams}};
    CHECK(cup.champion() == no_team);
    play_rounds(cup, cup.rounds(), random);
    std::multiset<int> out;
    for (const Fixture& tie : cup.fixtures()) {
      if (tie.bye) CHECK(tie.round == 0);
      if (!tie.bye) out.insert(tie.team.home + tie.team.away - tie.winner());
    }
    for (int team = 0; team < teams; ++team) CHECK(out.count(team) == (team == cup.champion() ? 0 : 1));
  }
}

TEST_CASE("the top two of each group go through, and meet nobody of their own group at first") {
  Random random{1};
  for (const int teams : sizes_of(CompetitionKind::WorldCup)) {
    for (int repeat = 0; repeat < 40; ++repeat) {
      CAPTURE(teams);
      Competition cup{{CompetitionKind::WorldCup, teams}};
      play_rounds(cup, cup.group_rounds(), random);
      const std::vector<int> ties = cup.due();
      std::map<int, bool> in_top_half;
      for (const int tie : ties) {
        const BySide<int> pair = cup.fixtures()[tie].team;
        CHECK(pair.home % cup.groups() != pair.away % cup.groups());
        for (const Side side : both_sides) in_top_half[pair[side]] = tie < ties[ties.size() / 2];
      }
      CHECK(in_top_half.size() == 2 * ties.size());

      std::vector<Standing> thirds;
      for (int group = 0; group < cup.groups(); ++group) {
        const std::vector<Standing> table = cup.table(group);
        REQUIRE((in_top_half.contains(table[0].team) && in_top_half.contains(table[1].team)));
        CHECK(!in_top_half.contains(table[3].team));
        if (std::ssize(ties) == cup.groups()) CHECK(in_top_half[table[0].team] != in_top_half[table[1].team]);
        thirds.push_back(table[2]);
      }
      const auto rank = [&](const Standing& third) {
        return std::pair{third.merit(), in_top_half.contains(third.team)};
      };
      std::ranges::sort(thirds, std::greater{}, rank);
      CHECK(std::ranges::is_partitioned(thirds, [&](const Standing& third) { return rank(third).second; }));
      play_rounds(cup, cup.rounds(), random);
      CHECK(in_top_half.contains(cup.champion()));
    }
  }
}

TEST_CASE("a table goes by points, goal difference, goals, the ties between them, and then the draw") {
  using Order = std::vector<int>;
  CHECK(order_after({{3, 0, 1, 0}, {3, 1, 0, 0}, {2, 0, 9, 0}}) == Order{3, 2, 1, 0});
  CHECK(order_after({{2, 0, 3, 2}, {3, 1, 2, 0}}) == Order{3, 2, 0, 1});
  CHECK(order_after({{2, 0, 1, 0}, {3, 1, 2, 1}}) == Order{3, 2, 1, 0});
  // 0 and 1 have three points and one goal each way, and 1 beat 0.
  CHECK(order_after({{1, 0, 1, 0}, {0, 2, 1, 0}, {1, 3, 0, 1}}) == Order{3, 1, 0, 2});
  CHECK(order_after({{3, 2, 1, 1}, {1, 0, 1, 1}}) == Order{0, 1, 2, 3});
}

TEST_CASE("a scorer's goals are added up across rounds, home and away") {
  Competition league{{CompetitionKind::League, 2, true}};
  league.record(0, {.goals = {2, 1}, .scorers = {{9, 7}, {9}}});
  league.record(1, {.goals = {0, 3}, .scorers = {{}, {9, 9}}});
  const std::vector<Scorer> scorers = top_scorers(league.fixtures());
  REQUIRE(scorers.size() == 3);
  CHECK(scorers[0].team == league.champion());
  CHECK(scorers[0].id == 9);
  CHECK(scorers[0].goals == 3);
}

}  // namespace toepoke
