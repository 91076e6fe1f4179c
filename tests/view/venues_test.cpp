#include <set>

#include "core/file_error.hpp"
#include "view/conditions.hpp"
#include "view/paint/colours.hpp"
#include "view/screen.hpp"
#include "view/stadium/atmosphere.hpp"

namespace toepoke::testing {
namespace {

using namespace files;
using namespace catalogue;
using namespace view;

double brightness(const sf::Image& image, Box area) {
  double sum = 0;
  count_pixels(area, [&](int x, int y) { return (sum += image.getPixel(x, y).g) > 0; });
  return sum / (area.width * area.height);
}

TEST_CASE_FIXTURE(Classic, "the classic pitch has its lines where the Laws put them") {
  const auto is_marked = [&](Vec2 point) {
    const sf::Image image = show(ball_at(at_height(point - unit(point) * 4, 0)));
    const auto is_chalk = [&](int x, int y) { return image.getPixel(x, y).r > 170 && image.getPixel(x, y).b > 170; };
    return count_pixels(around(view, at_height(point, 0), {3, 3}), is_chalk) > 0;  // in the sun or the shade
  };
  for (const double end : {-1.0, 1.0}) {
    // A touchline, the goal line, both areas, the spot, its arc and the circle.
    for (const Vec2 mark : {Vec2{20, -33.9}, {52.4, 15}, {36.1, 15}, {47.1, 7}, {41.5, 0}, {32.35, 0}, {9.1, 0}}) {
      CAPTURE(mark.x);
      CHECK(is_marked(mark * end));
      CHECK_FALSE(is_marked((mark + Vec2{-0.9, 0.9}) * end));
    }
  }
}

TEST_CASE("the whole cage, with both goals, is on screen wherever the ball is") {
  Screen screen{{.mode = "cage"}};
  const Pitch& pitch = screen.setup.mode.pitch;
  std::set<std::pair<float, float>> centre_spots;
  for (const Vec3 ball : {Vec3{-21, 13, 6}, {0, 0, 0}, {23, -1, 0}, {20, -13, 0}}) {
    screen.show(ball_at(ball));
    centre_spots.emplace(screen.view.on_screen({}).x, screen.view.on_screen({}).y);
  }
  CHECK(centre_spots.size() == 1);
  for (const double end : {-1.0, 1.0}) {
    const Vec3 corner{end * (pitch.length / 2 + pitch.goal_depth), end * pitch.width / 2, 3};
    CHECK(whole_screen().contains(Pixel{screen.view.on_screen(corner)}));
  }
}

TEST_CASE("every venue goes round every kind of pitch, and leaves no pixel unpainted") {
  Screen screen;
  for (const char* mode : {"classic", "cage"}) {
    MatchSetup setup = load_setup({.mode = mode, .surface = "muddy", .night = true}).match;
    for (const Venue venue : {Venue::Stadium, Venue::Ground, Venue::Street}) {
      setup.mode.venue = venue;
      MatchView view{setup};
      for (const double end : {-1.0, 1.0}) {
        view.watch(ball_at({end * 60, end * 40, end > 0 ? 20.0 : 0.0}));
        screen.canvas.clear(sf::Color::Magenta);
        view.draw(screen.canvas, 1);
        const sf::Image image = screen.photograph();
        CHECK(pixels_of(rgb(0xff00ff), image, whole_screen()) == 0);
        CHECK(count_pixels(whole_screen(), [&](int x, int y) { return image.getPixel(x, y).a < 255; }) == 0);
      }
    }
  }
}

TEST_CASE("rain and snow fall only on their surfaces") {
  for (const std::string surface : {"dry", "wet", "frozen"}) {
    CAPTURE(surface);
    Screen screen{{.surface = surface}};
    const Snapshot now = ball_at({});
    const sf::Image before = screen.show(now);
    const int moved = differences(before, screen.show(moved_on(moved_on(now))), {0, 120, screen_width, 150});
    CHECK((surface == "dry" ? moved == 0 : moved > 100));
  }
}

TEST_CASE("night darkens the surroundings more than the pitch") {
  const sf::Image day = Screen{}.show(ball_at({36, 0, 0}));
  const sf::Image night = Screen{{.night = true}}.show(ball_at({36, 0, 0}));
  const auto kept = [&](Box area) { return brightness(night, area) / brightness(day, area); };
  CHECK(kept({100, 120, 300, 150}) > 0.75);
  CHECK(kept({620, 120, 20, 150}) < 0.6);
}

TEST_CASE("a surface with no look of its own gets the first, and a bad look is reported with its line") {
  CHECK(load_conditions("reference").grass == load_conditions("dry").grass);
  const Yaml file = Yaml::parse("dry:\n  dust: [ffffff]\n", "conditions.yaml");
  CHECK_THROWS_WITH_AS(read_conditions(file, "dry"), "conditions.yaml:2: 'dust' should have 2 colours, not 1",
                       FileError);
}

TEST_CASE_FIXTURE(Fixture, "supporters rise to an attack, groan at the woodwork, and part ways at a goal") {
  using enum Feeling::Kind;
  Atmosphere atmosphere{mode.pitch};
  Snapshot now = ball_at({30, 0, 0});
  CHECK(atmosphere.feelings(now).home.strength > 3 * atmosphere.feelings(ball_at({})).home.strength);
  CHECK(atmosphere.feelings(now).home.strength > 3 * atmosphere.feelings(now).away.strength);

  now.events.push_back(Rebound{Obstacle::Frame, {38, 5, 1}, 20});
  atmosphere.watch(now);
  CHECK(atmosphere.feelings(now).home.kind == Agony);
  now.tick += 2 * ticks_per_second;
  CHECK(atmosphere.feelings(now).home.kind == Hope);

  now.phase = Phase::Goal;
  now.last_goal = Goal{.side = Side::Away};
  CHECK(atmosphere.feelings(now).away.kind == Joy);
  CHECK(atmosphere.feelings(now).home.kind == Misery);
}

TEST_CASE("in every venue the crowd is seen to react to a goal") {
  for (const char* mode : {"arcade", "classic", "cage"}) {
    CAPTURE(mode);
    Screen screen{{.mode = mode}};
    Snapshot now = ball_at({0, screen.setup.mode.pitch.width / 2, 0});
    now.phase = Phase::Goal;
    const auto after_a_goal_for = [&](Side side) {
      now.last_goal = Goal{.side = side};
      screen.view.watch(now);
      screen.view.draw(screen.canvas, 1, {.hud = false});
      return screen.photograph();
    };
    CHECK(differences(after_a_goal_for(Side::Home), after_a_goal_for(Side::Away)) > 2000);
  }
}

}  // namespace
}  // namespace toepoke::testing
