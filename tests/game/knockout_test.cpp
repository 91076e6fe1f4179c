// Extra time, and Law 17: the shoot-out.
#include <ranges>
#include <set>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "match/referee/cards.hpp"
#include "saves/campaign.hpp"
#include "support/classic.hpp"

namespace toepoke::testing {
namespace {

using namespace saves;

Trial drawn_tie(const std::string& mode, std::uint64_t seed, const Tweak& tweak = {}) {
  return Trial{"mode: " + mode, seed, [&](GameSetup& setup) {
                 setup.match.knockout = true;
                 setup.match.half_length = 6;
                 if (tweak) tweak(setup);
               }};
}

ShootoutScore after(std::initializer_list<int> kicks) {
  ShootoutScore score;
  for (const int scored : kicks) score.record(score.next_to_kick(), scored == 1);
  return score;
}

}  // namespace

TEST_CASE("only a drawn knockout goes to extra time, with ends changed at each break") {
  for (const auto& [knockout, score, halves] :
       {std::tuple{true, "[1, 1]", 4}, {true, "[2, 1]", 2}, {false, "[1, 1]", 2}}) {
    Trial trial{fmt::format("seconds: 200\nclock: 239\nscore: {}\nball: {{pos: [0, 0, 0]}}", score), 1,
                [on = knockout](GameSetup& setup) { setup.match.knockout = on; }};
    trial.run_for(10);
    CHECK(trial.match().referee.home_attacks == (halves == 4 ? -1 : 1));
    REQUIRE(trial.run_until([&] { return trial.phase() == Phase::FullTime; }, 190));
    CHECK(trial.match().referee.half == halves);
  }
}

TEST_CASE("law 17: a shoot-out stops once one side cannot catch up, and sudden death needs equal kicks") {
  CHECK(!after({1, 0, 1, 0, 1}).winner());
  CHECK(after({1, 0, 1, 0, 1, 0}).winner() == Side::Home);
  CHECK(!after({1, 1, 1, 1, 1, 1, 1, 1, 1}).winner());
  CHECK(after({1, 1, 1, 1, 1, 1, 0, 1, 0}).winner() == Side::Away);
  CHECK(!after({1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}).winner());
  CHECK(after({1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0}).winner() == Side::Home);
}

TEST_CASE("law 17: sides kick in turn, everyone before anyone twice, with no follow-up, in every mode") {
  for (const char* mode : {"arcade", "classic", "cage"}) {
    int kicks_taken = 0;
    int goals = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
      INFO(std::string{mode}, " ", seed);
      Trial trial = drawn_tie(mode, seed);
      REQUIRE(trial.run_until([&] { return trial.phase() == Phase::Shootout; }, 30));
      const std::size_t touches_before = trial.touches().size();
      REQUIRE(trial.run_until([&] { return trial.game().finished(); }, 300));
      CHECK(trial.match().referee.winner());
      CHECK(trial.seen<Goal>().empty());

      const auto kicks = trial.seen<ShootoutKick>();
      const auto everyone = static_cast<std::size_t>(trial.match().players.size());
      const Side first = trial.match().referee.shootout->kicks_first;
      std::set<PlayerIndex> kickers;
      for (std::size_t kick = 0; kick < kicks.size(); ++kick) {
        CHECK(trial.match().plays_for(kicks[kick].player, kick % 2 == 0 ? first : other(first)));
        CHECK(kickers.insert(kicks[kick].player).second == (kick < everyone));
        goals += kicks[kick].scored ? 1 : 0;
      }
      const auto shots =
          std::ranges::count(trial.touches() | std::views::drop(touches_before), TouchKind::Shot, &Touch::kind);
      CHECK(shots == std::ssize(kicks));
      kicks_taken += static_cast<int>(kicks.size());
    }
    CHECK(goals > kicks_taken * 0.55);
    CHECK(goals < kicks_taken * 0.88);
  }
}

TEST_CASE("law 17: a man who has been sent off takes no kick") {
  Match match = drawn_tie("classic", 1).match();
  const PlayerIndex striker = match.find({Side::Home, 10});
  Match a_man_short = match;
  match.referee.shootout.emplace();
  begin_with(match, phases::Shootout{});
  CHECK(match.taker() == striker);
  a_man_short.referee.cards_owed.push_back(
      {.player = striker, .colour = CardColour::Red, .of = a_man_short.players[striker].member()});
  show_cards(a_man_short);
  for (int round = 0; round < 22; ++round) {
    a_man_short.events.clear();
    begin_with(a_man_short, phases::Shootout{});
    CHECK(a_man_short.taker() != striker);
    a_man_short.referee.shootout->record(a_man_short.referee.shootout->next_to_kick(), true);
  }
}

TEST_CASE("law 17: a coin is tossed for the first kick") {
  Match match = drawn_tie("cage", 1).match();
  int home_first = 0;
  for (int toss = 0; toss < 400; ++toss) {
    match.events.clear();
    match.referee.shootout.reset();
    begin_with(match, phases::Shootout{});
    home_first += match.plays_for(match.taker(), Side::Home) ? 1 : 0;
  }
  CHECK(home_first > 150);
  CHECK(home_first < 250);
}

TEST_CASE("law 17: the larger side leaves out as many as the other has lost, but not its keeper") {
  Match match = drawn_tie("classic", 1).match();
  for (const int slot : {3, 7})
    match.referee.cards_owed.push_back(
        {.player = match.find({Side::Home, slot}), .colour = CardColour::Red, .of = {Side::Home, slot}});
  show_cards(match);
  BySide<std::vector<PlayerIndex>> order;
  for (int kick = 0; kick < 40; ++kick) {
    match.events.clear();
    begin_with(match, phases::Shootout{});
    const Side side = match.players[match.taker()].side;
    order[side].push_back(match.taker());
    match.referee.shootout->record(side, true);
  }
  for (const Side side : both_sides) {
    const std::set<PlayerIndex> kickers{order[side].begin(), order[side].end()};
    CHECK(kickers.size() == 9);
    CHECK(kickers.contains(match.keeper_of(side)));
    CHECK(order[side][9] == order[side][0]);
  }
}

TEST_CASE("a shoot-out in which nobody can score is settled by lot, and a cup knows who won") {
  Trial trial = drawn_tie("arcade", 1, [](GameSetup& setup) {
    for (const Side side : both_sides) {
      setup.match.player_tuning[side].kick.fastest.value = 10;
    }
  });
  REQUIRE(trial.run_until([&] { return trial.game().finished(); }, 400));
  const Referee& referee = trial.match().referee;
  CHECK(referee.shootout->taken == BySide<int>{20, 20});
  CHECK(referee.shootout->goals == BySide<int>{0, 0});
  REQUIRE(referee.winner());
  CHECK(referee.winner() == referee.shootout->won_by_lot);
  CHECK(result_of(trial.game()).winner() == referee.winner());
}

TEST_CASE("in a shoot-out a person has each of his side's kickers, and its keeper") {
  Trial trial = drawn_tie("cage", 1, [](GameSetup& setup) { setup.seats.push_back({Side::Home}); });
  REQUIRE(trial.run_until(
      [&] { return trial.phase() == Phase::Shootout && trial.match().plays_for(trial.match().taker(), Side::Home); },
      60));
  CHECK(trial.seated() == trial.match().taker());
  CHECK(take(trial, Button::Shoot, {0, 1}).value().vel.y > 0);
  REQUIRE(trial.run_until<RestartAwarded>(6, pad({})));
  CHECK(trial.seated() == trial.match().keeper_of(Side::Home));
}

}  // namespace toepoke::testing
