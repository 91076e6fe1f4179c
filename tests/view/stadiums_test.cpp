#include <set>

#include "core/file_error.hpp"
#include "match/venue.hpp"
#include "view/kits/kit_choice.hpp"
#include "view/paint/picture.hpp"
#include "view/screen.hpp"
#include "view/stadium/dugouts.hpp"
#include "view/stadium/ground_name.hpp"
#include "view/stadium/parts.hpp"
#include "view/stadium/stadium_choice.hpp"

namespace toepoke::testing {
namespace {

using namespace view;
using assets::Stadium;

// What is needed to paint a ground with no display.
struct Grounds {
  [[nodiscard]] Setting setting_at(const Stadium& stadium, const Conditions& conditions) const {
    return {setup.mode.pitch, Venue::Stadium, false, conditions, art, setup.teams, stadium, false};
  }

  MatchSetup setup = catalogue::load_setup({.mode = "classic"}).match;
  Art art = load_art();
  std::vector<Stadium> stadiums = assets::read_stadiums(files::Yaml::load(assets::stadiums_path()), art.palette);
};

TEST_CASE_FIXTURE(Grounds, "a team's name picks its stadium, whoever visits, and never one that must be named") {
  std::set<std::string> picked;
  for (int club = 0; club < 60; ++club) {
    setup.teams.home.name = "Rovers " + std::to_string(club);
    const Stadium& home = choose_stadium(setup, stadiums);
    setup.teams.away.name = "United " + std::to_string(club);
    CHECK(choose_stadium(setup, stadiums).id == home.id);
    CHECK(home.hosts == assets::Hosts::Anyone);
    picked.insert(home.id);
  }
  CHECK(picked.size() >= 5);
}

TEST_CASE_FIXTURE(Grounds, "hosts play at the stadium that they name, and a final is on neutral ground") {
  setup.mode.venue = Venue::Ground;
  CHECK(venue_of(setup) == Venue::Ground);
  setup.teams.home.stadium = "kestrel";
  CHECK(ground_name(setup) == "Kestrel Arena");
  setup.is_final = true;
  CHECK(ground_name(setup) == "The Coronet");
  setup.mode.venue = Venue::Street;
  CHECK(ground_name(setup) == "Coronet Square");
}

TEST_CASE_FIXTURE(Grounds, "a replay from a stadium that has since gone is shown at the hosts' usual one") {
  const std::string usual = choose_stadium(setup, stadiums).id;
  setup.teams.home.stadium = "demolished";
  CHECK(choose_stadium(setup, stadiums).id == usual);
}

TEST_CASE_FIXTURE(Grounds, "a mistake in the stadiums' file is named with its line") {
  const auto read = [&](const char* text) { assets::read_stadiums(files::Yaml::parse(text, "s.yaml"), art.palette); };
  CHECK_THROWS_WITH_AS(read("rec:\n  mowing: ringz\n"),
                       doctest::Contains{"s.yaml:2: 'mowing' cannot be 'ringz'; did you mean 'rings'?"}, FileError);
  CHECK_THROWS_WITH_AS(read("{}"), doctest::Contains{"no stadium has 'hosts: anyone'"}, FileError);
}

TEST_CASE_FIXTURE(Grounds, "from midfield, each stadium has a mowing and a shadow that no other has") {
  const Conditions dry = load_conditions("dry");
  const Box midfield = centred({0, -32}, {screen_width, screen_height});
  const auto pattern_of = [&](const Stadium& stadium, const auto& paint) {
    Picture picture{midfield};
    paint(picture, setting_at(stadium, dry));
    const Colour corner = picture.at({midfield.left, midfield.top}).colour;
    std::vector<bool> pattern;
    for (int y = midfield.top; y < bottom_of(midfield); y += 8) {
      for (int x = midfield.left; x < right_of(midfield); x += 8)
        pattern.push_back(picture.at({x, y}).colour == corner);
    }
    CHECK(std::ranges::count(pattern, false) > 100);
    return pattern;
  };
  std::set<std::vector<bool>> patterns;
  for (const Stadium& stadium : stadiums) {
    CAPTURE(stadium.id);
    patterns.insert({pattern_of(stadium, paint_mowing), pattern_of(stadium, paint_stands_shadow)});
  }
  CHECK(patterns.size() == 2 * stadiums.size());
}

TEST_CASE_FIXTURE(Grounds, "the ball stands out from every stadium's grass, in the sun and the shade, to all eyes") {
  for (const std::string surface : {"dry", "wet", "muddy", "frozen"}) {
    const Conditions conditions = load_conditions(surface);
    const Kit ball = all_in(choose_strips(setup.teams, conditions.grass[2]).ball);
    const Paint shade = stands_shade(conditions);
    for (const Stadium& stadium : stadiums) {
      const Shades greens = grass_of(setting_at(stadium, conditions));
      for (const Colour grass : {greens[2], mix(greens[1], shade.colour, shade.alpha / 255.0)}) {
        const auto apart = [&](Vision vision) { return contrast(ball, all_in({grass, grass, grass}), vision); };
        INFO(surface, " at ", stadium.id);
        CHECK(apart(std::ranges::min(all_visions, {}, apart)) >= ball_apart);
      }
    }
  }
}

TEST_CASE_FIXTURE(Classic, "substitutes sit on the bench until they come on, and leap out of it for a goal") {
  const StadiumLayout layout{setup.mode.pitch};
  Snapshot now = ball_at({0, 33, 0});
  const auto picture = [&] {
    view.watch(now);
    view.draw(canvas, 1, {.hud = false});
    return photograph();
  };
  const sf::Image seated = picture();
  const Pixel origin{view.on_screen({})};
  const auto box_of = [&](Side side) { return moved(technical_area(layout, side), origin); };

  now.players.push_back(player_at({0, 0}));
  now.players[0].slot = static_cast<int>(setup.teams.home.squad.size()) - 1;
  const auto bench_of = [&](Side side) { return moved(box_of(side), {0, -box_of(side).height}); };
  CHECK(differences(seated, picture(), bench_of(Side::Home)) > 50);
  CHECK(differences(seated, picture(), bench_of(Side::Away)) == 0);

  now.phase = Phase::Goal;
  now.phase_age = ticks_per_second;
  now.last_goal = Goal{.side = Side::Away};
  const sf::Image goal = picture();
  CHECK(differences(seated, goal, box_of(Side::Away)) > 2 * differences(seated, goal, box_of(Side::Home)));
}

TEST_CASE("a final has the cup on show over the far wall") {
  Screen screen;
  const auto gold_on_show = [&](MatchView& view) {
    const double touchline = screen.mode.pitch.width / 2;
    view.watch(ball_at({0, touchline, 0}));
    view.draw(screen.canvas, 1, {.hud = false});
    return pixels_of(colours::gold.mid, screen.photograph(), around(view, {0, touchline, 3.3}, {24, 20}));
  };
  MatchSetup setup = screen.setup;
  setup.is_final = true;
  MatchView at_the_final{setup};
  CHECK(gold_on_show(at_the_final) > gold_on_show(screen.view) + 100);
}

}  // namespace
}  // namespace toepoke::testing
