#include <doctest/doctest.h>

#include "content/formation_file.hpp"
#include "content/match_options.hpp"
#include "game/game.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

Game under_way(Tick ticks = 600) {
  Game game{std::make_shared<const GameSetup>(load_setup({.mode = "classic", .team = {"poland", "greece"}})), 1};
  for (; ticks > 0; --ticks) game.tick();
  return game;
}

bool has_number(const Team& team, int number) {
  return std::ranges::count(team.squad, number, &Footballer::number) > 0;
}

}  // namespace

TEST_CASE("a substitute comes on fresh where the other stood, and the other cannot come back") {
  Game game = under_way();
  const Player leaver = game.match().players[9];
  Team team = game.team_now(Side::Home);
  std::swap(team.squad[9], team.squad[14]);
  game.change_team(Side::Home, team);

  const Player& substitute = game.match().players[9];
  CHECK(game.setup().match.teams.home.squad[substitute.slot].name == team.squad[9].name);
  CHECK(substitute.ratings == team.squad[9].ratings);
  CHECK(substitute.stamina == 1);
  CHECK(substitute.pos == leaver.pos);
  CHECK(has_number(game.team_now(Side::Home), team.squad[9].number));
  CHECK(!has_number(game.team_now(Side::Home), team.squad[14].number));
}

TEST_CASE("two who swap places in the formation run to them, and nobody jumps") {
  Game game = under_way();
  const Match before = game.match();
  Team team = game.team_now(Side::Home);
  std::swap(team.squad[1], team.squad[10]);
  game.change_team(Side::Home, team);
  CHECK(game.match().players[1].slot == 1);
  CHECK(game.match().players[1].pos == before.players[1].pos);
  CHECK(game.match().players[1].role == Role::Striker);
  CHECK(game.match().players[10].place == before.players[1].place);
}

TEST_CASE("a match is played to its end through any changes") {
  Game game = under_way(0);
  Random random{1};
  const std::array formations{load_formation("3-5-2", game_files()), load_formation("4-3-3", game_files())};
  while (!game.finished()) {
    game.tick();
    if (game.match().tick % 200 != 0) continue;
    const Side side = both_sides.at(random.below(2));
    Team team = game.team_now(side);
    team.style.depth = random.uniform(-1, 1);
    if (team.formation.size() == max_team_size) team.formation = formations.at(random.below(2));
    const int one = random.below(static_cast<int>(team.squad.size()));
    std::swap(team.squad[one], team.squad[random.below(static_cast<int>(team.squad.size()))]);
    game.change_team(side, team);

    const Team now = game.team_now(side);
    CHECK(now.style.depth == team.style.depth);
    CHECK(now.squad.front().number == team.squad.front().number);
    CHECK(now.formation.front().role == Role::Keeper);
    for (std::size_t spot = 0; spot < team.formation.size(); ++spot) CHECK(has_number(now, team.squad[spot].number));
  }
}

}  // namespace toepoke::testing
