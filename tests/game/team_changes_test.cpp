#include <doctest/doctest.h>

#include "catalogue/formation_file.hpp"
#include "catalogue/match_options.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

using namespace catalogue;

Game under_way(Tick ticks = 600) {
  Game game{std::make_shared<const GameSetup>(load_setup({.mode = "classic", .team = {"poland", "greece"}})), 1};
  for (; ticks > 0; --ticks) game.tick();
  return game;
}

bool has_number(const Team& team, int number) {
  return std::ranges::count(team.squad, number, &Footballer::number) > 0;
}

// A4 has fouled, and advantage is being played. His card is a second yellow if he is `booked`.
Game owing_a_card(bool booked) {
  Trial trial = scenario("second_yellow_and_advantage", 1, [&](GameSetup& setup) {
    setup.match.teams.away = load_setup({.mode = "classic", .team = {"reds", "greece"}}).match.teams.away;
    // A sending-off waits only for a clear chance, so that foul is moved nearer to goal, and past the cover.
    const double upfield = booked ? 23 : 0;
    setup.scenario->ball.pos.x += upfield;
    for (PlacedPlayer& player : setup.scenario->players) {
      player.booked &= booked;
      player.pos.x += player.pos.x < 10 ? upfield : 0;
      if (booked && player.side == Side::Away && player.slot == 4) player.pos.x = 0;
    }
  });
  REQUIRE(trial.run_until<Foul>(1).value().advantage);
  return trial.game();
}

// Swaps A4 with whoever is at that place in the squad, and plays on until his card is shown.
Booking card_after_swapping_with(Game& game, int place) {
  Team team = game.team_now(Side::Away);
  const int number = game.setup().match.teams.away.squad[3].number;
  std::swap(*std::ranges::find(team.squad, number, &Footballer::number), team.squad.at(place));
  game.apply(commands::ChangeTeam{Side::Away, team});
  game.apply(commands::Reseat{});
  while (game.match().referee.phase() == Phase::Play && game.match().tick < 130 * ticks_per_second) game.tick();
  const Events& events = game.match().events;
  const Event* card =
      std::ranges::find_if(events, [](const Event& event) { return std::holds_alternative<Booking>(event); });
  REQUIRE(card != events.end());
  return std::get<Booking>(*card);
}

constexpr int in_goal = 0;
constexpr int on_the_bench = 12;

}  // namespace

TEST_CASE("a card that is owed goes to the offender, and not to his substitute") {
  Game game = owing_a_card(false);
  CHECK(card_after_swapping_with(game, on_the_bench).of == Member{Side::Away, 3});
  CHECK(game.statistics()[Member{Side::Away, 3}].yellows == 1);
  CHECK(std::ranges::count(game.match().players, true, &Player::booked) == 0);
  CHECK(game.statistics()[Side::Away].yellows == 1);
}

TEST_CASE("a card that is owed follows an offender who goes in goal") {
  Game game = owing_a_card(false);
  const Player& booked = game.match().players[card_after_swapping_with(game, in_goal).player];
  CHECK(booked.slot == 3);
  CHECK(booked.keeper());
  CHECK(booked.booked);
}

TEST_CASE("a man who is about to be sent off cannot be taken off first") {
  Game game = owing_a_card(true);
  const Player& offender = game.match().players[card_after_swapping_with(game, on_the_bench).player];
  CHECK(offender.slot == 3);
  CHECK(offender.sent_off);
}

TEST_CASE("keeping him on does not undo a change of keeper that was made with it") {
  Game game = owing_a_card(true);
  Team team = game.team_now(Side::Away);
  const auto bench = team.squad.end() - 2;
  std::iter_swap(team.squad.begin(), bench);
  std::iter_swap(std::ranges::find(team.squad, game.setup().match.teams.away.squad[3].id, &Footballer::id), bench + 1);
  game.apply(commands::ChangeTeam{Side::Away, team});
  CHECK(game.team_now(Side::Away).squad[0].id == team.squad[0].id);
  CHECK(game.match().find({Side::Away, 3}) != nobody);
}

TEST_CASE("a substitute comes on fresh where the other stood, and the other cannot come back") {
  Game game = under_way();
  while (game.match().players[9].vel == Vec2{}) game.tick();
  const Player leaver = game.match().players[9];
  Team team = game.team_now(Side::Home);
  std::swap(team.squad[9], team.squad[14]);
  game.apply(commands::ChangeTeam{Side::Home, team});

  const Player& substitute = game.match().players[9];
  CHECK(game.setup().match.teams.home.squad[substitute.slot].name == team.squad[9].name);
  CHECK(substitute.ratings == team.squad[9].ratings);
  CHECK(substitute.stamina == 1);
  CHECK(substitute.pos == leaver.pos);
  CHECK(leaver.vel != Vec2{});
  CHECK(substitute.vel == Vec2{});
  CHECK(has_number(game.team_now(Side::Home), team.squad[9].number));
  CHECK(!has_number(game.team_now(Side::Home), team.squad[14].number));
}

TEST_CASE("each substitution is an event, and each man has his own minutes") {
  Game game = under_way();
  const Tick played = game.statistics()[Member{Side::Home, 9}].played;
  Team team = game.team_now(Side::Home);
  std::swap(team.squad[9], team.squad[14]);
  std::swap(team.squad[3], team.squad[12]);
  game.apply(commands::ChangeTeam{Side::Home, team});
  std::vector<std::string> announced;
  for (int tick = 0; tick < 600; ++tick) {
    game.tick();
    for (const Event& event : game.match().events) {
      if (const auto* change = std::get_if<Substitution>(&event))
        announced.push_back(label_of(change->on) + " for " + label_of(change->off));
    }
  }
  CHECK(announced == std::vector<std::string>{"H13 for H4", "H15 for H10"});
  CHECK(played > 0);
  CHECK(game.statistics()[Member{Side::Home, 9}].played == played);
  CHECK(game.statistics()[Member{Side::Home, 14}].played == game.statistics()[Member{Side::Home, 0}].played - played);
}

TEST_CASE("a goal is the striker's even if he is taken off while it flies") {
  const Trial trial{
      "seconds: 3\nball: {pos: [25, 0, 0], vel: [30, 0, 0], last_touch: H7}\nplayers: {H7: {pos: [24, 0]}}"};
  Game game = trial.game();
  Team team = game.team_now(Side::Home);
  const int substitute = 1;
  std::swap(team.squad[0], team.squad[substitute]);
  game.apply(commands::ChangeTeam{Side::Home, team});
  REQUIRE(game.match().find({Side::Home, 6}) == nobody);
  while (!game.finished()) game.tick();
  CHECK(game.match().referee.last_goal.value().by == Member{Side::Home, 6});
  CHECK(game.statistics()[Member{Side::Home, 6}].goals == 1);
  CHECK(game.statistics()[game.match().players[0].member()].goals == 0);
}

TEST_CASE("two who swap places in the formation run to them, and nobody jumps") {
  Game game = under_way();
  const Match before = game.match();
  Team team = game.team_now(Side::Home);
  std::swap(team.squad[1], team.squad[10]);
  game.apply(commands::ChangeTeam{Side::Home, team});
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
    game.apply(commands::ChangeTeam{side, team});

    const Team now = game.team_now(side);
    CHECK(now.style.depth == team.style.depth);
    CHECK(now.squad.front().number == team.squad.front().number);
    CHECK(now.formation.front().role == Role::Keeper);
    for (std::size_t spot = 0; spot < team.formation.size(); ++spot) CHECK(has_number(now, team.squad[spot].number));
  }
}

}  // namespace toepoke::testing
