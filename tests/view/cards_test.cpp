#include "view/cards.hpp"

#include "view/hud/scoreboard.hpp"
#include "view/screen.hpp"

namespace toepoke {
namespace {

using namespace testing;

bool fits_the_screen(Box area) {
  Box shown;
  return whole_screen().intersects(area, shown) && shown == area;
}

ControlsCard controls(const std::string& text) { return {{7, {{"SHIFT"}, text, text}}, text}; }

}  // namespace

TEST_CASE_FIXTURE(Screen, "the controls card leaves the kick-off and the scoreboard in view") {
  const sf::Image before = show({.phase = Phase::KickOff});
  const Box card = draw_controls_card(canvas, view.font(), controls("Pass; hold for a longer one"));
  const Box kick_off = centred(Pixel{view.on_screen({})}, {60, 50});
  const sf::Image after = photograph();
  CHECK(differences(before, after, card) > 0);
  CHECK(differences(before, after, kick_off) == 0);
  CHECK(differences(before, after, scoreboard_area()) == 0);
}

TEST_CASE_FIXTURE(Screen, "however wordy, a card fits the screen and its text stays on the card") {
  const std::string essay(200, 'W');
  const std::vector<Prompt> prompts{{{"ENTER"}, "Rematch"}, {{"ESC"}, essay}};
  const ResultCard::Column team{.name = essay, .goals = 99, .scorers = {99, essay}};
  canvas.clear();
  Box area;

  SUBCASE("controls") { area = draw_controls_card(canvas, view.font(), controls(essay)); }
  SUBCASE("hints") { area = draw_hint_strip(canvas, view.font(), prompts); }
  SUBCASE("menu") { area = draw_menu_card(canvas, view.font(), {essay, prompts}); }
  SUBCASE("result") {
    area = draw_result_card(canvas, view.font(), {essay, {team, team}, {12, {essay, essay, essay}}, prompts});
  }

  REQUIRE(fits_the_screen(area));
  const sf::Image image = photograph();
  const auto lettered = [&](int x, int y) { return image.getPixel(x, y).g > 128; };
  CHECK(count_pixels(area, lettered) > 0);
  CHECK(count_pixels(whole_screen(), lettered) == count_pixels(area, lettered));
}

}  // namespace toepoke
