// Close views, the goal's card, the last seconds, and the settings that calm or enlarge the picture.
#include <doctest/doctest.h>

#include "story/close_ups.hpp"
#include "view/hud/goal_card.hpp"
#include "view/hud/parts.hpp"
#include "view/screen.hpp"

namespace toepoke::testing {
namespace {

using namespace view;

struct Viewing : Screen {
  sf::Image picture(const Snapshot& now, const ViewOptions& options, double blend = 1) {
    view.watch(now);
    view.draw(canvas, blend, options);
    return photograph();
  }
};

Snapshot goal_by_one_at(Vec2 pos, Tick age) {
  Snapshot now = ball_at({39, 0, 0});
  now.tick = 1000 + age;
  now.phase = Phase::Goal;
  now.phase_age = age;
  now.players.push_back(player_at(pos, {3.3, 1.7}));
  now.last_goal = {.scorer = 0, .by = Member{Side::Home, 1}};
  return now;
}

// Pixels that differ from the top left one of their square.
int uneven_pixels(const sf::Image& image, int zoom) {
  return count_pixels(whole_screen(),
                      [&](int x, int y) { return image.getPixel(x, y) != image.getPixel(x - x % zoom, y - y % zoom); });
}

}  // namespace

TEST_CASE_FIXTURE(Viewing, "at every zoom, each pixel of the art is a square of one size, and the scorer is in view") {
  for (const Vec2 pos : {Vec2{0.37, 0.21}, {37, 23}, {-37, -23}}) {
    for (const Tick age : {story::scorer_seen_from + 2, story::scorer_seen_from + 30}) {
      const Snapshot before = goal_by_one_at(pos, age);
      view.watch(before);
      const Snapshot now = moved_on(before);
      const sf::Image image = picture(now, {.hud = false, .lens = Lens::Directed}, 0.4);
      CHECK(uneven_pixels(image, story::close_up_in(now)->zoom) == 0);
      CHECK(whole_screen().contains(Pixel{view.on_screen(at_height(pos, 1))}));
    }
  }
  CHECK(uneven_pixels(picture(goal_by_one_at({}, 80), {.hud = false}), 2) > 1000);
}

TEST_CASE_FIXTURE(Viewing, "a close view keeps the hardest shot in the picture") {
  Snapshot now = ball_at({0, 0, 1}, {40, 12, 0});
  for (Tick tick = 0; tick < 50; ++tick, now = moved_on(now)) {
    view.watch(now);
    if (tick % 10 != 9) continue;
    view.draw(canvas, 1, {.hud = false, .lens = Lens::Close});
    CHECK(whole_screen().contains(Pixel{view.on_screen(now.ball.pos)}));
  }
}

TEST_CASE_FIXTURE(Viewing, "a goal's card has its facts and the scorer's face") {
  Snapshot now = goal_by_one_at({0, 20}, 40);
  CHECK(facts_of_the_goal(now, view.teams()).empty());
  now.strike = {.distance = 23.6, .speed = 30, .assist = 2};
  CHECK(facts_of_the_goal(now, view.teams()) == "24 m  ·  108 km/h  ·  Assist: " + setup.teams.home.squad[2].name);

  const Box lower_third{0, 250, screen_width, 110};
  const Colour skin = setup.teams.home.squad[1].look.skin.mid;
  CHECK(pixels_of(skin, picture(now, {.calm = true}), lower_third) >
        pixels_of(skin, picture(now, {.scoreboard = false}), lower_third) + 100);
}

TEST_CASE_FIXTURE(Viewing, "only the last ten seconds of the last half are counted down") {
  const auto counts = [&](int half, double seconds_left) {
    Snapshot now = ball_at({});
    now.half = half;
    now.seconds_left = seconds_left;
    const Box top_middle{screen_width / 2 - 30, 0, 60, 40};
    return differences(picture(now, {}), picture(now, {.scoreboard = false}), top_middle) > 0;
  };
  CHECK(counts(2, 9.5));
  CHECK(counts(4, 0.5));
  CHECK_FALSE(counts(2, 10.5));
  CHECK_FALSE(counts(1, 5));
}

TEST_CASE_FIXTURE(Viewing, "with reduced motion, nothing over a celebration moves") {
  const auto moved_between_frames = [&](bool calm) {
    Snapshot now = goal_by_one_at({0, 0}, 36);
    const sf::Image first = picture(now, {.calm = calm, .lens = Lens::Directed});
    now.phase_age += 6;
    return differences(first, picture(now, {.calm = calm, .lens = Lens::Directed}));
  };
  CHECK(moved_between_frames(false) > 500);
  CHECK(moved_between_frames(true) == 0);
}

TEST_CASE_FIXTURE(Viewing, "the ball is ringed in a scramble, and only then") {
  const auto white_round_it = [&](int players) {
    Snapshot now = ball_at({});
    for (int player = 0; player < players; ++player) now.players.push_back(player_at({3, 0.1 * player}));
    const sf::Image image = picture(now, {});
    return pixels_of(colours::white, image, around(view, {}, {20, 26}));
  };
  CHECK(white_round_it(5) > white_round_it(4) + 50);
  CHECK(white_round_it(4) == white_round_it(1));
}

TEST_CASE_FIXTURE(Viewing, "large labels make a person's badge and the scoreboard twice the size") {
  Snapshot now = ball_at({10, 0, 0});
  now.players.push_back(player_at({})).seat = 0;
  const sf::Image usual = picture(now, {});
  const sf::Image large = picture(now, {.large = true});
  const Box overhead = around(view, {0, 0, 4.5}, {50, 56});
  const Colour orange = colours::of_marker(0).mid;
  CHECK(pixels_of(orange, large, overhead) == 4 * pixels_of(orange, usual, overhead));
  CHECK(pixels_of(orange, usual, overhead) > 0);
  const Box board = scoreboard_area();
  CHECK(count_pixels(board, [&](int x, int y) { return usual.getPixel(x, y) != large.getPixel(2 * x, 2 * y); }) == 0);
}

}  // namespace toepoke::testing
