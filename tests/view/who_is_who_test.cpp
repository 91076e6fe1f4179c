// Names, pass marks, and what may cover a player.
#include "core/random.hpp"
#include "game/snapshot_of.hpp"
#include "support/trial.hpp"
#include "view/camera.hpp"
#include "view/hud/parts.hpp"
#include "view/markers.hpp"
#include "view/paint/colours.hpp"
#include "view/screen.hpp"

namespace toepoke {
namespace {

using namespace view;
using namespace testing;

// The first is a person's, and has the ball.
Snapshot two_team_mates(Vec2 other) {
  Snapshot now = ball_at({1, 0, 0});
  SeenPlayer& first = now.players.push_back(player_at({0, 0}));
  first.seat = 0;
  first.carrier = true;
  now.players.push_back(player_at(other)).slot = 2;
  return now;
}

}  // namespace

TEST_CASE("however eight people are split, their nameplates are on screen, apart, and in order") {
  for (int at_home = 0; at_home <= max_seats; ++at_home) {
    Snapshot now = ball_at({});
    for (int seat = max_seats - 1; seat >= 0; --seat) {
      SeenPlayer& player = now.players.push_back(player_at({}));
      player.seat = seat;
      player.side = seat < at_home ? Side::Home : Side::Away;
    }
    const PerPlayer<Nameplate> plates = nameplates_of(now, {screen_width, screen_height});
    REQUIRE(plates.size() == max_seats);
    int taken_up_to = 0;
    for (int place = 0; place < max_seats; ++place) {
      CHECK(now.players[plates[place].player].seat == place);
      CHECK(plates[place].area.left > taken_up_to);
      taken_up_to = right_of(plates[place].area);
    }
    CHECK(taken_up_to < screen_width);
  }
}

TEST_CASE("in any scramble of eight people, no badge covers another") {
  Random random{1};
  for (int scramble = 0; scramble < 500; ++scramble) {
    std::array<Tag, max_seats> tags;
    for (int seat = 0; Tag& tag : tags) tag = {seat++, whole(Vec2{random.uniform(0, 70), random.uniform(0, 40)}), 28};
    stack_tags(tags);
    for (const Tag& tag : tags) {
      REQUIRE(std::ranges::count_if(tags, [&](const Tag& other) { return tag.area().intersects(other.area()); }) == 1);
    }
  }
}

TEST_CASE_FIXTURE(Screen, "a person's nameplate follows him from one footballer to the next, and shows a trait") {
  Snapshot now = two_team_mates({8, 0});
  setup.teams.home.squad[1].trait = Trait::None;
  setup.teams.home.squad[2].trait = Trait::Playmaker;
  MatchView starred{setup};
  const auto gold_on_the_plate = [&] {
    starred.watch(now);
    starred.draw(canvas, 1);
    Box words = nameplates_of(now, {screen_width, screen_height})[0].area;
    words.left += 20;
    return pixels_of(colours::gold.light, photograph(), words);
  };
  CHECK(gold_on_the_plate() == 0);
  std::swap(now.players[0].seat, now.players[1].seat);
  CHECK(gold_on_the_plate() > 30);
}

TEST_CASE_FIXTURE(Screen, "a person's player shows through whoever is in front of him, and the CPU's does not") {
  // How much of the nearer player's shirt changes when the other stands behind him.
  const auto seen_through = [&](std::optional<int> seat) {
    Snapshot now = ball_at({5, 5, 0});
    now.players.push_back(player_at({0, -0.1})).side = Side::Away;
    const sf::Image alone = show(now);
    now.players.push_back(player_at({0, 0})).seat = seat;
    return differences(alone, show(now), around(view, {0, 0, 0.9}, {3, 4}));
  };
  CHECK(seen_through(std::nullopt) == 0);
  CHECK(seen_through(0) > 6);
}

TEST_CASE_FIXTURE(Screen, "a pass's receiver and a run are marked in the passer's colour, unless that is turned off") {
  Snapshot now = two_team_mates({10, 0});
  const sf::Image plain = show(now);
  SUBCASE("receiver") { now.players[1].would_get_a_pass = true; }
  SUBCASE("run") { now.players[1].run = Vec2{1, 0}; }
  CHECK(pixels_of(colours::of_marker(0).light, show(now), around(view, {12, 0, 0}, {80, 20})) > 30);

  view.draw(canvas, 1, {.pass_marks = false});
  CHECK(differences(plain, photograph()) == 0);
}

TEST_CASE("the team-mate who is marked is the one whom the pass then finds") {
  for (const auto& [way, mate] : {std::pair{Vec2{0, 1}, "H5"}, std::pair{Vec2{0, -1}, "H6"}}) {
    Trial trial{R"(
seconds: 9
ball: {pos: [0, 0, 0]}
players: {H7: {pos: [-0.7, 0], seat: 1}, H5: {pos: [0, 14], still: true}, H6: {pos: [0, -14], still: true}})"};
    REQUIRE(trial.run_until([&] { return trial.carries("H7"); }, 1, pad(way)));
    const Snapshot now = snapshot_of(trial.game());
    CHECK(std::ranges::count_if(now.players, &SeenPlayer::would_get_a_pass) == 1);
    CHECK(now.players[trial.index(mate)].would_get_a_pass);

    trial.press(Button::Pass, way);
    REQUIRE(trial.run_until_touch(TouchKind::Pass, 1, pad(way)));
    CHECK(trial.match().last_touch.receiver == trial.index(mate));
  }
}

TEST_CASE("runs are shown to a person on the ball, and to nobody else") {
  int shown = 0;
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    Trial trial{"", seed, [](GameSetup& setup) { setup.seats.push_back({.side = Side::Home}); }};
    for (Tick tick = 0; tick < 30 * ticks_per_second; ++tick) {
      trial.run(1, pad({0.6, 0}));
      const Snapshot now = snapshot_of(trial.game());
      for (const SeenPlayer& player : now.players) {
        if (!player.run) continue;
        ++shown;
        REQUIRE(player.side == Side::Home);
        REQUIRE(now.on_the_ball()->seat);
      }
    }
  }
  CHECK(shown > 0);
}

TEST_CASE("at a kick-off, no player is under the scoreboard, the radar or the footer") {
  for (const char* mode : {"classic", "arcade", "cage"}) {
    for (const char* team : {"reds", "spain", "england", "greece"}) {
      CAPTURE(mode);
      CAPTURE(team);
      const Game game{std::make_shared<const GameSetup>(catalogue::load_setup({.mode = mode, .team = {team, "blues"}})),
                      1};
      const Snapshot now = snapshot_of(game);
      const Pitch& pitch = game.match().pitch();
      Camera camera{pitch};
      camera.cut_to(now);
      for (const Pixel feet : stage(now, now, 1, camera.pan(), pitch).feet) {
        const Box body{feet.x - 7, feet.y - 27, 15, 29};
        CHECK_FALSE(body.intersects(scoreboard_area()));
        CHECK_FALSE(body.intersects(radar_area(pitch)));
        CHECK_FALSE(body.intersects({0, screen_height - footer_height, screen_width, footer_height}));
      }
    }
  }
}

}  // namespace toepoke
