#include "view/hud/parts.hpp"
#include "view/officials.hpp"
#include "view/paint/colours.hpp"
#include "view/screen.hpp"

namespace toepoke::testing {
namespace {

using namespace catalogue;
using namespace view;

TEST_CASE_FIXTURE(Classic, "the referee is on the pitch, and holds up the card that he gave") {
  Snapshot now = ball_at({});
  now.players.push_back(player_at({-8, 0}));
  const sf::Image without = show(now);
  const Box him = around(view, {8, 0, 1.5}, {36, 44});
  now.official = SeenOfficial{{8, 0}, {0, -1}, sheet.one_for(ClipUse::Stand, 0)};
  CHECK(differences(without, show(now), him) > 200);

  now.official->clip = sheet.one_for(ClipUse::Book, 0);
  now.official->frame = sheet.clips[now.official->clip].main_frame;
  for (const CardColour card : {CardColour::Yellow, CardColour::Red}) {
    now.events.clear();
    now.events.push_back(Booking{0, card});
    CHECK((pixels_of(colours::red.mid, show(now), him) > 20) == (card == CardColour::Red));
    CHECK((pixels_of(colours::gold.mid, show(now), him) > 20) == (card == CardColour::Yellow));
  }
}

TEST_CASE("an assistant keeps level with the second-last defender, and stays in his own half") {
  const Pitch pitch = load_setup({.mode = "classic"}).match.mode.pitch;
  Snapshot now = ball_at({});
  for (const double x : {20.0, 50.0, 31.0, -10.0}) now.players.push_back(player_at({x, 0})).side = Side::Away;
  now.players.push_back(player_at({45, 0}));
  CHECK(assistant_at(1, now, pitch).pos.x == 31);
  CHECK(assistant_at(1, now, pitch).pos.y > pitch.width / 2);
  CHECK(assistant_at(-1, now, pitch).pos.x == 0);
  now.players[2].sent_off = true;
  CHECK(assistant_at(1, now, pitch).pos.x == 20);
}

TEST_CASE_FIXTURE(Classic, "a booked player carries his card, and the offside line and the guide are where they say") {
  Snapshot now = ball_at({20, 0, 0});
  now.phase = Phase::Restart;
  now.players.push_back(player_at({10, 0})).booked = true;
  now.events.push_back(Offside{0, {27, 4}, 25});
  now.set_piece = SeenSetPiece{.guide = SeenGuide{.seat = 1, .to = {32, -8, 0}}};
  const sf::Image image = show(now);
  CHECK(pixels_of(colours::gold.mid, image, around(view, {10, 0, 2}, {30, 16})) > 6);
  CHECK(pixels_of(colours::gold.mid, image, around(view, {25, -10, 0}, {2, 20})) == 40);
  CHECK(pixels_of(colours::of_marker(1).mid, image, around(view, {32, -8, 0}, {24, 20})) > 30);
}

TEST_CASE_FIXTURE(Screen, "the shoot-out's board shows each miss, and in sudden death the latest five rounds") {
  Snapshot now = ball_at({27, 0, 0});
  now.shootout.emplace();
  const auto red_after = [&](bool home_scores, bool away_scores) {
    now.shootout->record(Side::Home, home_scores);
    now.shootout->record(Side::Away, away_scores);
    return pixels_of(colours::red.mid, show(now), shootout_board_area());
  };
  const int no_misses = red_after(true, true);
  const int two_misses = red_after(false, false);
  CHECK(two_misses > no_misses + 100);
  for (int round = 0; round < 4; ++round) CHECK(red_after(true, true) == two_misses);
  CHECK(red_after(true, true) == no_misses);
}

TEST_CASE_FIXTURE(Classic, "each second of a restart's countdown is on screen, even when the ball is not") {
  Snapshot now = ball_at({52, -34, 0});
  now.phase = Phase::Restart;
  now.set_piece = SeenSetPiece{{RestartKind::Corner}, SeenGuide{.to = {42, 0, 1}}};
  sf::Image before = show(now);
  for (const int seconds : {3, 2, 1}) {
    now.set_piece->countdown = seconds;
    const sf::Image image = show(now);
    CHECK(differences(before, image) > 50);
    before = image;
  }
}

TEST_CASE_FIXTURE(Classic, "at a penalty the keeper is told how to dive, and two people's sticks leave no mark") {
  Snapshot now = ball_at({41.5, 0, 0});
  now.phase = Phase::Restart;
  now.players.push_back(player_at({40.6, 0})).seat = 0;
  now.players.push_back(player_at({52.5, 0})).seat = 1;
  now.set_piece = SeenSetPiece{{RestartKind::Penalty}};
  const sf::Image untold = show(now);
  now.set_piece->keepers_seat = 1;
  CHECK(differences(untold, show(now)) > 1000);

  for (const bool hidden : {false, true}) {
    now.set_piece->aims_hidden = hidden;
    const auto with_sticks = [&](Vec2 stick) {
      for (SeenPlayer& player : now.players) player.heading = stick;
      return show(now);
    };
    const sf::Image up = with_sticks({0, 1});
    CHECK((differences(up, with_sticks({0, -1})) == 0) == hidden);
  }
}

}  // namespace
}  // namespace toepoke::testing
