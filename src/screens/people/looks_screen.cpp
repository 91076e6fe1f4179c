#include <utility>

#include "screens/menu_screen.hpp"
#include "screens/people/people_screens.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::screens {
namespace {

class LooksScreen final : public MenuScreen {
 public:
  LooksScreen(Console& console, widgets::Likeness person, std::function<void(const people::Face&)> changed)
      : MenuScreen{console, "looks"}, person_{std::move(person)}, changed_{std::move(changed)} {}

  void press(const Press& press) override {
    const people::Face before = person_.face;
    MenuScreen::press(press);
    if (person_.face != before) changed_(person_.face);
  }

  void draw(Pen& pen) override {
    constexpr int zoom = 6;
    constexpr int rows_width = 340;
    const Box card{menu::body.left + 8, menu::body.top + 4, 230, menu::body.height - 12};
    pen.page(person_.who.title());
    pen.panel(card);
    view::draw_plate(pen.painter(), {card.left + 5, card.top + 5, card.width - 10, card.height - 10}, menu::grass);
    widgets::draw_figure(pen, person_, view::Portraits::Pose::Standing,
                         {card.left + card.width / 2, view::bottom_of(card) - 36}, zoom);
    draw_menu(pen,
              {view::right_of(menu::body) - rows_width - 8, menu::body.top + 14, rows_width, menu::body.height - 14},
              widgets::RowSize::Medium, "Done");
  }

 private:
  std::vector<MenuItem> items() override { return look_dials(console(), person_.face); }

  widgets::Likeness person_;
  std::function<void(const people::Face&)> changed_;
};

}  // namespace

std::vector<MenuItem> look_dials(Console& console, people::Face& face) {
  const assets::Palette& palette = console.art.match.palette;
  const std::vector<std::string>& hairstyles = console.files().sheet().hairstyles;
  Features& features = face.features;
  const char* const hidden = hides_hair(features.headwear) ? "The headwear hides it." : "";
  return {dial("Gender", features.gender, gender_names, "Any hair, build or headwear goes with either."),
          dial("Build", features.build, build_names, "It changes nothing in how you play."),
          word_dial("Skin", face.skin, palette.skin.names()),
          word_dial("Hairstyle", face.hairstyle, {hairstyles.begin(), hairstyles.end()}, hidden),
          word_dial("Hair", face.hair, palette.hair.names(), hidden),
          dial("Face", face.complexion, complexion_names),
          dial("Glasses", features.glasses, glasses_names),
          dial("Headwear", features.headwear, headwear_names),
          word_dial("Headwear colour", face.headwear_colour, palette.cloth.names(),
                    features.headwear == Headwear::None ? "It shows once you pick some headwear." : "", "as shirt")};
}

OwnedScreen looks_screen(Console& console, widgets::Likeness person, std::function<void(const people::Face&)> changed) {
  return std::make_unique<LooksScreen>(console, std::move(person), std::move(changed));
}

}  // namespace toepoke::screens
