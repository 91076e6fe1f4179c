#include <set>

#include "support/trial.hpp"
#include "view/screen.hpp"

namespace toepoke::testing {
namespace {

using namespace view;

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

}  // namespace
}  // namespace toepoke::testing
