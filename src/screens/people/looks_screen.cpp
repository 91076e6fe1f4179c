#include <algorithm>
#include <utility>

#include "files/words.hpp"
#include "screens/menu_screen.hpp"
#include "screens/people/people_screens.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::screens {
namespace {

// As in "head guard", for `head_guard`.
std::string in_words(std::string_view name) {
  std::string words{name};
  std::ranges::replace(words, '_', ' ');
  return words;
}

class LooksScreen final : public MenuScreen {
 public:
  LooksScreen(Console& console, widgets::Likeness person, std::function<void(const people::Face&)> changed)
      : MenuScreen{console, "looks"}, person_{std::move(person)}, changed_{std::move(changed)} {}

  void draw(Pen& pen) override {
    constexpr int zoom = 6;
    constexpr int rows_width = 340;
    const Box card{menu::body.left + 8, menu::body.top + 4, 230, menu::body.height - 12};
    pen.page(person_.who.title());
    pen.panel(card);
    view::draw_plate(pen.painter(), {card.left + 5, card.top + 5, card.width - 10, card.height - 10},
                     view::rgb(0x4ca43c));
    widgets::draw_figure(pen, person_, view::Portraits::Pose::Standing,
                         {card.left + card.width / 2, view::bottom_of(card) - 36}, zoom);
    draw_menu(pen,
              {view::right_of(menu::body) - rows_width - 8, menu::body.top + 14, rows_width, menu::body.height - 14},
              widgets::RowSize::Medium, "Done");
  }

 private:
  std::vector<MenuItem> items() override {
    const assets::Palette& palette = console().art.match.palette;
    const std::vector<std::string>& hairstyles = console().files().sheet().hairstyles;
    people::Face& face = person_.face;
    Features& features = face.features;
    const char* const hidden = hides_hair(features.headwear) ? "Your headwear hides it." : "";
    return {feature_dial("Gender", features.gender, gender_names, "Any hair, build or headwear goes with either."),
            feature_dial("Build", features.build, build_names, "It changes nothing in how you play."),
            name_dial("Skin", face.skin, palette.skin.names(), ""),
            name_dial("Hairstyle", face.hairstyle, {hairstyles.begin(), hairstyles.end()}, hidden),
            name_dial("Hair", face.hair, palette.hair.names(), hidden),
            feature_dial("Face", face.complexion, complexion_names, ""),
            feature_dial("Glasses", features.glasses, glasses_names, ""),
            feature_dial("Headwear", features.headwear, headwear_names, ""),
            headwear_colour_dial(palette.cloth.names())};
  }

  template <class Enum, std::size_t Count>
  MenuItem feature_dial(std::string label, Enum& value, const std::array<std::string_view, Count>& names,
                        std::string about) {
    return dial(std::move(label), in_words(name_of(value, names)), std::move(about), [this, &value, &names](int step) {
      value = stepped(value, step, names);
      changed_(person_.face);
    });
  }

  MenuItem name_dial(std::string label, std::string& value, const std::vector<std::string_view>& names,
                     std::string about) {
    const int place = files::place_among(value, names).value_or(0);
    return dial(std::move(label), in_words(names[place]), std::move(about), [this, &value, names, place](int step) {
      value = names[stepped(place, step, static_cast<int>(names.size()))];
      changed_(person_.face);
    });
  }

  MenuItem headwear_colour_dial(std::vector<std::string_view> colours) {
    colours.insert(colours.begin(), "");
    const bool bare = person_.face.features.headwear == Headwear::None;
    MenuItem item = name_dial("Headwear colour", person_.face.headwear_colour, colours,
                              bare ? "It shows once you pick some headwear." : "");
    if (item.row.value.empty()) item.row.value = "as shirt";
    return item;
  }

  widgets::Likeness person_;
  std::function<void(const people::Face&)> changed_;
};

}  // namespace

OwnedScreen looks_screen(Console& console, widgets::Likeness person, std::function<void(const people::Face&)> changed) {
  return std::make_unique<LooksScreen>(console, std::move(person), std::move(changed));
}

}  // namespace toepoke::screens
