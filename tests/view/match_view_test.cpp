#include "view/hud/parts.hpp"
#include "view/paint/colours.hpp"
#include "view/screen.hpp"

namespace toepoke {
namespace {

using namespace view;

using namespace testing;

Snapshot lone_player(Vec2 pos) {
  Snapshot now = ball_at({5, 0, 0});
  now.players.push_back(player_at(pos));
  return now;
}

}  // namespace

TEST_CASE_FIXTURE(Screen,
                  "a person's player has a bright ring and a tag, and a CPU carrier a white ring and his name") {
  Snapshot now = lone_player({5, 0});
  now.ball.pos.y = -4;
  const sf::Image plain = show(now);
  const Box feet = around(view, {5, 0, 0}, {48, 16});
  const Box overhead = around(view, {5, 0, 3.3}, {20, 12});
  const Colour bright = colours::of_marker(1).mid;

  now.players[0].carrier = true;
  const sf::Image carrier = show(now);
  CHECK(pixels_of(colours::white, carrier, feet) > pixels_of(colours::white, plain, feet) + 30);
  CHECK(pixels_of(bright, carrier, feet) == 0);
  CHECK(pixels_of(colours::white, carrier, overhead) > 20);
  CHECK(pixels_of(bright, carrier, overhead) == 0);

  now.players[0].seat = 1;
  const sf::Image person = show(now);
  CHECK(pixels_of(bright, person, feet) > 30);
  CHECK(pixels_of(bright, person, overhead) > 30);
}

TEST_CASE_FIXTURE(Screen, "the power bar fills as a kick charges, and stamina shows only once some is spent") {
  Snapshot now = lone_player({10, 0});
  SeenPlayer& player = now.players[0];
  player.seat = 0;
  const sf::Image rested = show(now);
  const Box below = around(view, {10, -2, 0}, {30, 10});

  SUBCASE("power") {
    CHECK(pixels_of(colours::teal.mid, rested, below) == 0);
    player.power = 0.3;
    CHECK(pixels_of(colours::teal.mid, show(now), below) > 0);
    CHECK(pixels_of(colours::red.mid, show(now), below) == 0);
    player.power = 1;
    CHECK(pixels_of(colours::red.mid, show(now), below) > 0);
  }
  SUBCASE("stamina") {
    player.stamina = 0.97;
    CHECK(differences(rested, show(now)) == 0);
    player.stamina = 0.6;
    CHECK(differences(rested, show(now), below) > 0);
  }
}

TEST_CASE_FIXTURE(Screen, "a person's player who is off screen is pointed out at its edge") {
  Snapshot now = lone_player({-35, 0});
  now.players[0].seat = 0;
  CHECK(pixels_of(colours::of_marker(0).mid, show(now), {0, 150, 40, 100}) > 30);
}

TEST_CASE_FIXTURE(Screen, "motion is blended between two ticks, but not across a kick-off") {
  const Snapshot before = ball_at({20, 10, 0}, {30, 0, 0});
  const auto motion_into = [&](const Snapshot& next) {
    view.watch(before);
    const sf::Image early = show(next, 0);
    view.draw(canvas, 1);
    return differences(early, photograph());
  };
  CHECK(motion_into(moved_on(before)) > 0);
  CHECK(motion_into({.tick = 1, .phase = Phase::KickOff}) == 0);
}

TEST_CASE_FIXTURE(Screen, "a hard shot leaves a trail, and a rematch leaves nothing of the match before") {
  const Snapshot start = ball_at({5, 0, 0});
  const sf::Image fresh = show(start);

  Snapshot shot = moved_on(ball_at({5, 0, 0}, {30, 0, 0}));
  shot.events.push_back(Touch{.kind = TouchKind::Shot, .vel = shot.ball.vel});
  const sf::Image flying = show(played_on(view, shot, 15));
  CHECK(pixels_of(colours::orange.mid, flying, around(view, {9, 0, 0}, {100, 20})) > 30);

  CHECK(differences(fresh, show(start)) == 0);
}

TEST_CASE_FIXTURE(Screen, "a ball in front of a player covers him, and one behind him shows faintly through") {
  const auto picture = [&](double player_y, double ball_height) {
    Snapshot now = lone_player({5, player_y});
    now.ball.pos.z = ball_height;
    return show(now);
  };
  const sf::Image alone = picture(-10, 1);
  const Box ball = around(view, {5, 0, 1.25}, {4, 4});
  CHECK(differences(alone, picture(0.2, 1), ball) == 0);
  CHECK(differences(alone, picture(-0.2, 1), ball) > 0);
  CHECK(differences(picture(-0.2, 4), picture(-0.2, 1), ball) > 0);
}

TEST_CASE_FIXTURE(Screen, "a high ball has a halo against the crowd, and none against the grass") {
  for (const double y : {0.0, 22.0}) {
    const sf::Image image = show(ball_at({5, y, 5}));
    CHECK((pixels_of(colours::gold.mid, image, around(view, {5, y, 5.25}, {18, 18})) > 40) == (y > 0));
  }
}

TEST_CASE_FIXTURE(Screen, "the near wall does not hide a ball that rolls along it") {
  const Vec3 ball{5, mode.pitch.ball_radius - mode.pitch.width / 2, 0};
  const sf::Image image = show(ball_at(ball));
  const auto nearly_white = [&](int x, int y) { return image.getPixel(x, y).r > 230 && image.getPixel(x, y).b > 230; };
  CHECK(count_pixels(around(view, ball + Vec3{0, 0, 0.25}, {6, 6}), nearly_white) > 12);
}

TEST_CASE_FIXTURE(Screen, "the radar fades while a person's player is behind it") {
  Snapshot now = lone_player({0, 0});
  now.ball.pos.y = now.ball_ahead.y = -20;
  const Box radar = radar_area(mode.pitch);
  CHECK(pixels_of(colours::deep_grass, show(now), grown(radar, 1)) > 0);

  now.players[0].pos = ground_under(exact(Pixel{radar.left + 20, radar.top + 30} - Pixel{view.on_screen({})}));
  now.players[0].seat = 0;
  const Box rim{radar.left, radar.top - 1, radar.width, 1};
  CHECK(pixels_of(colours::deep_grass, show(played_on(view, now, 20)), rim) < radar.width / 4);
}

TEST_CASE_FIXTURE(Screen, "a goal has a banner, and a card that tells a scorer from an own goal") {
  Snapshot now = lone_player({30, 0});
  now.phase = Phase::Goal;
  now.phase_age = 36;
  now.last_goal = Goal{.side = Side::Home, .scorer = 0, .by = Member{}};
  const sf::Image scored = show(now);
  CHECK(pixels_of(colours::gold.light, scored, {200, 55, 240, 50}) > 500);
  now.last_goal->own = true;
  CHECK(differences(scored, show(now)) > 0);
}

TEST_CASE("the smallest and the largest pitch that a mode may have are both painted to the screen's edges") {
  for (const double size : {30.0, 130.0}) {
    Screen screen;
    MatchSetup setup = screen.setup;
    Pitch& pitch = setup.mode.pitch;
    pitch.length = size;
    pitch.width = size * 2 / 3;
    pitch.corner_radius = 0;
    MatchView view{setup};
    view.watch(ball_at({size / 2, size / 3, 30}));
    screen.canvas.clear(sf::Color::Magenta);
    view.draw(screen.canvas, 1);
    const sf::Image image = screen.photograph();
    CHECK(pixels_of(rgb(0xff00ff), image, whole_screen()) == 0);
    CHECK(count_pixels(whole_screen(), [&](int x, int y) { return image.getPixel(x, y).a < 255; }) == 0);
  }
}

TEST_CASE("a team that plays itself is drawn in two kits that differ in greyscale") {
  Screen screen{{.team = {"blues", "blues"}}};
  Snapshot now = ball_at({});
  now.players.push_back(player_at({8, 0})).facing = {0, -1};
  const sf::Image hosts = screen.show(now);
  now.players[0].side = Side::Away;
  const sf::Image visitors = screen.show(now);
  const auto grey = [](sf::Color colour) { return 0.2126 * colour.r + 0.7152 * colour.g + 0.0722 * colour.b; };
  const auto differs = [&](int x, int y) {
    return std::abs(grey(hosts.getPixel(x, y)) - grey(visitors.getPixel(x, y))) > 40;
  };
  const Box strip = around(screen.view, {8, 0, 0.7}, {8, 10});
  CHECK(count_pixels(strip, differs) > strip.width * strip.height / 2);
}

TEST_CASE_FIXTURE(Classic, "a ball that is put on its spot does not streak there") {
  Snapshot now = ball_at({10, 0, 0});
  view.watch(now);
  now = moved_on(now);
  now.ball.pos = {14, 0, 0};
  now.ball_placed = true;
  const sf::Image halfway = show(now, 0.5);
  CHECK(pixels_of(colours::white, halfway, around(view, {14, 0, 0.25}, {8, 8})) > 10);
}

TEST_CASE_FIXTURE(Screen, "played backwards, the camera eases and does not jump") {
  Snapshot now = ball_at({-10, 0, 0});
  now.tick = 100;
  show(now);
  const float before = view.on_screen({}).x;
  --now.tick;
  now.ball_ahead = {5, 0};
  show(now);
  CHECK(std::abs(view.on_screen({}).x - before) < 4);
}

}  // namespace toepoke
