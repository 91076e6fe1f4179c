#include <fmt/format.h>

#include "screens/teams/team_edit.hpp"
#include "view/flags.hpp"
#include "workshop/flag_painting.hpp"
#include "workshop/surprises.hpp"

namespace toepoke::screens {
namespace {

class FlagPage final : public EditorPage {
 public:
  FlagPage(Console& console, TeamEdit& edit) : EditorPage{console, "flag", edit}, edit_{edit} {}

  void draw(Pen& pen) override {
    constexpr int zoom = 14;
    const Flag& flag = edit_.shown().flag;
    const Box card = draw_card_and_menu(pen, "Flag", 290);
    const Pixel corner{card.left + (card.width - view::flag_width * zoom) / 2, card.top + 12};
    const int below = corner.y + view::flag_height * zoom + 24;
    widgets::draw_large_flag(pen.painter(), flag, corner, zoom);
    view::draw_flag(pen.painter(), flag, {corner.x, below + 8});
    pen.write(pen.font().fitted(edit_.team().name, card.width - 60), {corner.x + view::flag_width + 8, below + 10},
              card.width);
  }

 private:
  [[nodiscard]] workshop::FlagDrawing flag() const {
    return edit_.team().flag.value_or(workshop::flag_from(edit_.team().kit));
  }

  std::vector<MenuItem> items() override {
    constexpr std::size_t most_dials = 8;
    turned_ = flag();
    std::vector all{design_dial()};
    all.push_back(
        button("Paint it", "Dot by dot.", [this] { console().screens.open(painting_page(console(), edit_)); }));

    for (std::size_t ink = 0; ink < std::min(turned_.inks.size(), most_dials); ++ink) {
      all.push_back(word_dial(fmt::format("Colour {}", ink + 1), turned_.inks[ink].colour,
                              console().art.match.palette.cloth.names()));
      all.back().turn = [this, turn = all.back().turn](int step) {
        turn(step);
        edit_.team().flag = turned_;
      };
    }
    return all;
  }

  MenuItem design_dial() {
    const std::vector<std::string_view> names = workshop::design_names();
    const std::optional<int> now = workshop::design_of(turned_);
    const auto count = static_cast<int>(names.size());
    return dial("Design", std::string{now ? names[*now] : "Painted"},
                now ? "" : "A design takes the place of this one. Undo brings it back.", [this, now, count](int step) {
                  edit_.team().flag = workshop::design(now ? stepped(*now, step, count) : 0, three_colours());
                });
  }

  // Its own, as far as they differ.
  [[nodiscard]] std::array<std::string, workshop::colours_in_a_design> three_colours() const {
    std::vector<std::string> colours(turned_.inks.size());
    std::ranges::transform(turned_.inks, colours.begin(), &workshop::FlagDrawing::Ink::colour);
    colours.insert(colours.end(), {"gold", "white", "black"});
    std::array<std::string, workshop::colours_in_a_design> three;
    for (std::string& colour : three) {
      colour = colours.front();
      std::erase(colours, colour);
    }
    return three;
  }

  void surprise(Random& random) override { edit_.team().flag = workshop::any_flag(random, edit_.team().kit); }

  TeamEdit& edit_;
  workshop::FlagDrawing turned_;  // by the dials
};

}  // namespace

OwnedScreen flag_page(Console& console, TeamEdit& edit) { return std::make_unique<FlagPage>(console, edit); }

}  // namespace toepoke::screens
