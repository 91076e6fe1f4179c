#include "widgets/cards.hpp"

#include "view/hud/parts.hpp"
#include "view/screen.hpp"
#include "widgets/rows.hpp"

namespace toepoke {
namespace {

using namespace view;
using namespace widgets;

using namespace testing;

struct Page : Screen {
  MenuArt art = load_menu_art();
  Pen pen{art, canvas};
};

ControlsCard controls(const std::string& text) { return {{6, {text, text}}, {{{Identity{0}}, {6, {{"SHIFT"}}}}}}; }

}  // namespace

TEST_CASE_FIXTURE(Page, "the controls card leaves the kick-off and the scoreboard in view") {
  const sf::Image before = show({.phase = Phase::KickOff});
  const Box card = draw_controls_card(pen, controls("Pass; hold for a longer one"));
  pen.flush();
  const Box kick_off = centred(Pixel{view.on_screen({})}, {60, 30});
  const sf::Image after = photograph();
  CHECK(differences(before, after, card) > 0);
  CHECK(differences(before, after, kick_off) == 0);
  CHECK(differences(before, after, scoreboard_area()) == 0);
}

TEST_CASE_FIXTURE(Page, "the longest name that a team may have fits a row and a narrow plate") {
  const std::string name = "Muddlecombe Wanderers FC";
  draw_rows(pen, std::array{MenuRow{"Home", name}}, {}, {0, 0, 290, 20}, RowSize::Small);
  pen.nameplate(name, {0, 30, 138, 24}, colours::red);
  CHECK(pen.cut().empty());
}

TEST_CASE_FIXTURE(Page, "however wordy, a card fits the screen, keeps its text on itself and reports what it cut") {
  const std::string essay(200, 'W');
  const ResultCard::Column team{.name = essay, .goals = 99, .scorers = {99, essay}};
  canvas.clear();
  Box area;

  SUBCASE("controls") { area = draw_controls_card(pen, controls(essay)); }
  SUBCASE("result") {
    area = grown(draw_result_card(pen, {essay, {team, team}, essay, {12, {essay, {99, 0}}}}), menu::padding);
    area.top -= menu::title_height;
    area.height += menu::title_height;
  }
  SUBCASE("rows") {
    draw_rows(pen, std::vector<MenuRow>{40, {essay, essay}}, {20, 20}, {100, 100, 200, 100}, RowSize::Small);
    area = grown({100, 100, 200, 100}, 12);
  }

  Box shown;
  REQUIRE((whole_screen().intersects(area, shown) && shown == area));
  pen.flush();
  const sf::Image image = photograph();
  const auto lettered = [&](int x, int y) { return image.getPixel(x, y).g > 128; };
  CHECK(count_pixels(area, lettered) > 0);
  CHECK(count_pixels(whole_screen(), lettered) == count_pixels(area, lettered));
  CHECK_FALSE(pen.cut().empty());
}

}  // namespace toepoke
