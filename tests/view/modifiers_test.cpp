#include "view/paint/colours.hpp"
#include "view/screen.hpp"

namespace toepoke::testing {

using namespace view;

TEST_CASE("a beach ball is drawn large and in its colours, and a tint is laid over the grass") {
  const Snapshot now = ball_at({5, 5, 0});
  Screen beach{{.modifiers = {"beach_ball"}}};
  const sf::Image image = beach.show(now);
  const Box ball = around(beach.view, {5, 5, 0.5}, {20, 20});
  for (const Ramp& panel : beach.setup.modifiers.front().ball) CHECK(pixels_of(panel.mid, image, ball) > 5);

  Screen moon{{.modifiers = {"low_gravity"}}};
  CHECK(differences(moon.show(now), image, {300, 250, 40, 40}) == 40 * 40);
}

TEST_CASE_FIXTURE(Screen, "a person's marker is his own and not his seat's, and the goal's card shows it") {
  const Colour his = colours::of_marker(5).mid;
  Snapshot now = ball_at({0, 0, 0});
  now.players.push_back(player_at({0, -8})).seat = 0;
  now.people = {{5, "Bo"}};
  const sf::Image in_play = show(now);
  CHECK(pixels_of(his, in_play, around(view, {0, -8, 2}, {40, 70})) > 60);

  now.phase = Phase::Goal;
  now.phase_age = 60;
  now.last_goal = Goal{.scorer = 0, .by = Member{Side::Home, 1}};
  const Box card{240, 290, 260, 50};
  CHECK(pixels_of(his, show(now), card) == 0);
  now.scorers_seat = 0;
  CHECK(pixels_of(his, show(now), card) > 40);
}

}  // namespace toepoke::testing
