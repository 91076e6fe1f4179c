#include "loop/match_loop.hpp"

#include <doctest/doctest.h>

#include "core/trig.hpp"
#include "game/hash.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

std::shared_ptr<const GameSetup> with_a_person(const std::string& mode, double seconds) {
  auto setup = std::make_shared<GameSetup>(default_setup(mode));
  setup->seats.push_back({Side::Home});
  setup->match.half_length = to_ticks(seconds / 2);
  return setup;
}

Pads thumbs_at(const Game& game) {
  const Tick spell = game.match().tick / 25;
  Random random{static_cast<std::uint64_t>(spell)};
  Pads pads;
  for (int seat = 0; seat < game.seats().size(); ++seat) {
    const Vec2 stick = direction_at(random.uniform(-pi, pi));
    pads.push_back({stick, static_cast<unsigned>(random.below(32))});
  }
  return pads;
}

// One of every kind, and two on one tick.
void meddle(MatchLoop& loop) {
  if (loop.now() == 0 || loop.now() == 900)
    loop.apply(commands::Retune{{{"movement.run_speed", Side::Away, 5 + loop.now() / 900.0}}});
  if (loop.now() == 300) loop.apply(commands::PutBall{{20, 5}});
  if (loop.now() == 300) loop.apply(commands::PutPlayer{3, {19, 5}});
  if (loop.now() == 457) {
    PerSeat<SeatSetup> seats;
    for (const Side side : {Side::Away, Side::Home}) seats.push_back({side});
    loop.apply(commands::Reseat{seats});
  }
  if (loop.now() == 640) {
    Team team = loop.game().team_now(Side::Home);
    std::swap(team.squad[2], team.squad.back());
    team.style.pressing = 1;
    loop.apply(commands::ChangeTeam{Side::Home, team});
  }
}

// The hash of every tick, after its commands.
std::vector<std::uint64_t> play_and_meddle(MatchLoop& loop) {
  std::vector<std::uint64_t> hashes;
  loop.play_out([&](const Game& game) {
    meddle(loop);
    hashes.push_back(hash_of(game));
    return thumbs_at(game);
  });
  hashes.push_back(hash_of(loop.game()));
  return hashes;
}

}  // namespace

TEST_CASE("a match with substitutions, seat changes and edits is the same on every tick when played from its log") {
  for (const char* mode : {"classic", "arcade", "cage"}) {
    MatchLoop loop{with_a_person(mode, 60), 3};
    const std::vector<std::uint64_t> hashes = play_and_meddle(loop);
    REQUIRE(loop.log().commands.size() == 6);
    CHECK(loop.game().setup().match.player_tuning.away.movement.run_speed == 6);
    CHECK(loop.game().setup().match.player_tuning.home.movement.run_speed != 6);

    Game again = loop.log().start();
    std::vector<std::uint64_t> replayed{hash_of(again)};
    while (again.match().tick < loop.log().last) {
      loop.log().play_on(again);
      replayed.push_back(hash_of(again));
    }
    CHECK(replayed == hashes);
  }
}

TEST_CASE("so is one that is wound back 8 ticks and played again on every tick") {
  MatchLoop straight{with_a_person("cage", 16), 3};
  const std::vector<std::uint64_t> hashes = play_and_meddle(straight);

  MatchLoop loop{with_a_person("cage", 16), 3};
  int differences = 0;
  loop.play_out([&](const Game& game) {
    meddle(loop);
    loop.wind_to(loop.now() - 8);
    for (;; loop.play_again()) {
      differences += hash_of(game) == hashes.at(loop.now()) ? 0 : 1;
      if (!loop.in_the_past()) break;
    }
    return thumbs_at(game);
  });
  CHECK(differences == 0);
  CHECK(hash_of(loop.game()) == hashes.back());
}

TEST_CASE("playing on from the past forgets what followed, and listeners hear only ticks that are new") {
  MatchLoop loop{with_a_person("cage", 60), 1};
  std::vector<Tick> heard;
  loop.on_tick([&](const Game& game) { heard.push_back(game.match().tick); });
  for (int tick = 0; tick < 3; ++tick) loop.tick();
  loop.apply(commands::PutBall{{9, 9}});
  loop.wind_to(0);
  loop.play_again();
  loop.tick();
  CHECK(heard == std::vector<Tick>{0, 1, 2, 3, 2});
  CHECK(loop.log().last == 2);
  CHECK(loop.log().commands.empty());
}

TEST_CASE("the hash tells apart games that differ only in a seat, or in what a side has planned") {
  MatchLoop loop{with_a_person("classic", 60), 1};
  while (loop.now() < 600) loop.tick(thumbs_at(loop.game()));
  PerSeat<SeatSetup> seats;
  seats.push_back({Side::Home});
  Game full = loop.game();
  full.apply(commands::Reseat{seats});
  seats[0].assists.shot = Assist::Off;
  Game unaided = loop.game();
  unaided.apply(commands::Reseat{seats});
  CHECK(hash_of(full) != hash_of(unaided));

  // Putting a player where he is moves nothing, and has the sides plan again at once.
  const auto replanned = [&](double width) {
    Game game = loop.game();
    game.apply(
        commands::Retune{{{"shape.attack_width", Side::Away, width}, {"shape.defence_width", Side::Away, width}}});
    game.apply(commands::PutPlayer{0, game.match().players[0].pos});
    return hash_of(game);
  };
  CHECK(replanned(0.5) != replanned(0.8));
}

TEST_CASE("a genius plays the same match from the same seed, and the log gives it again without him") {
  auto setup = std::make_shared<GameSetup>(*with_a_person("arcade", 20));
  const auto played = [&] {
    MatchLoop loop{std::make_shared<const GameSetup>(*setup), 3};
    loop.play_out(thumbs_at);
    return loop;
  };
  const MatchLoop trusting = played();
  setup->ai.away.foresight.ticks.value = 50;
  const MatchLoop genius = played();
  CHECK(trusting.log().commands.empty());
  CHECK(genius.log().commands.size() > 10);
  CHECK(hash_of(played().game()) == hash_of(genius.game()));

  Game again = genius.log().start();
  while (!again.finished()) genius.log().play_on(again);
  CHECK(hash_of(again) == hash_of(genius.game()));
}

TEST_CASE("a loop that branches from a moment can be wound back to it") {
  MatchLoop loop{with_a_person("arcade", 60), 3};
  while (loop.now() < 400) loop.tick(thumbs_at(loop.game()));
  const Game moment = loop.game_at(250);
  loop.branch_from(moment);
  while (loop.now() < 700) loop.tick();
  CHECK(hash_of(loop.game_at(250)) == hash_of(moment));
  CHECK(hash_of(loop.game_at(700)) == hash_of(loop.game()));
}

}  // namespace toepoke::testing
