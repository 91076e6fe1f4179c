#include <set>

#include "content/file_error.hpp"
#include "support/trial.hpp"
#include "view/conditions.hpp"
#include "view/hud/shootout_board.hpp"
#include "view/officials.hpp"
#include "view/screen.hpp"
#include "view/stadium/atmosphere.hpp"
#include "view/stadium/layout.hpp"

namespace toepoke {
namespace {

using namespace testing;

double brightness(const sf::Image& image, Box area) {
  double sum = 0;
  count_pixels(area, [&](int x, int y) { return (sum += image.getPixel(x, y).g) > 0; });
  return sum / (area.width * area.height);
}

struct Classic : Screen {
  Classic() : Screen{{.mode = "classic"}} {}
};

}  // namespace

TEST_CASE_FIXTURE(Classic, "the classic pitch has its lines where the Laws put them") {
  const Colour chalk = load_conditions("dry").lines;
  const auto is_marked = [&](Vec2 point) {
    const sf::Image image = show(ball_at(at_height(point - unit(point) * 4, 0)));
    return pixels_of(chalk, image, around(view, at_height(point, 0), {3, 3})) > 0;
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

TEST_CASE_FIXTURE(Classic, "a shot makes the net bulge, and it settles") {
  Snapshot now = ball_at({45, 0, 0});
  const sf::Image still = show(now);
  const Box behind = around(view, {56.2, 0, 1}, {8, 24});
  now = moved_on(now);
  now.events.push_back(Rebound{Obstacle::Net, {55.2, 0, 1}, 22});
  now = played_on(view, now, 5);
  CHECK(differences(still, show(now), behind) > 40);
  CHECK(differences(still, show(played_on(view, moved_on(now), 100)), behind) == 0);
}

TEST_CASE_FIXTURE(Screen, "the woodwork shakes the picture for a moment, unless that is switched off") {
  Snapshot now = ball_at({30, 0, 0});
  show(now);
  const sf::Vector2f steady = view.on_screen({});
  now = moved_on(now);
  now.events.push_back(Rebound{Obstacle::Frame, {38, 5, 1}, 25});
  show(now);
  CHECK(view.on_screen({}) != steady);
  view.draw(canvas, 1, {.shake = false});
  CHECK(view.on_screen({}) == steady);
  show(played_on(view, moved_on(now), 20));
  CHECK(view.on_screen({}) == steady);
}

TEST_CASE_FIXTURE(Screen, "a slide leaves a mark that outlasts its dust, and a run does not") {
  const auto marks_left_by = [&](ClipUse use) {
    Snapshot now = ball_at({5, 0, 0});
    now.players.push_back(player_at({0, -6}, {9, 0})).clip = sheet.one_for(use, 0);
    const sf::Image before = show(now);
    now = played_on(view, moved_on(now), 40);
    now.players[0].vel = {};
    return differences(before, show(played_on(view, now, 120)), around(view, {3, -6, 0}, {30, 10}));
  };
  CHECK(marks_left_by(ClipUse::Slide) > 40);
  CHECK(marks_left_by(ClipUse::Run) == 0);
}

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

TEST_CASE("players celebrate a goal in several ways") {
  Trial trial{R"(
seconds: 5
ball: {pos: [36, 0, 0], vel: [20, 0, 0], last_touch: H7}
players: {H4: {pos: [28, 2]}, H5: {pos: [28, -2]}, H6: {pos: [27, 0]}, H7: {pos: [30, 0]}})"};
  std::set<std::string> ways;
  trial.run_until(
      [&] {
        for (const char* id : {"H4", "H5", "H6", "H7"}) {
          if (trial.clip(id).use == ClipUse::Celebrate) ways.insert(trial.clip(id).name);
        }
        return trial.phase() == Phase::KickOff;
      },
      4);
  CHECK(ways.size() >= 3);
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
  CHECK(pixels_of(colours::of_seat(1).mid, image, around(view, {32, -8, 0}, {24, 20})) > 30);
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
