#include "screens/teams/team_edit.hpp"
#include "view/paint/shapes.hpp"
#include "workshop/surprises.hpp"

namespace toepoke::screens {
namespace {

using catalogue::KitColours;

enum class Which : std::uint8_t { Home, Away, Keeper };
constexpr auto which_names = names_of<Which>({{Which::Home, "Home"}, {Which::Away, "Away"}, {Which::Keeper, "Keeper"}});

class KitsPage final : public EditorPage {
 public:
  KitsPage(Console& console, TeamEdit& edit) : EditorPage{console, "kits", edit}, edit_{edit} {}

  void draw(Pen& pen) override {
    constexpr int strip = 46;
    const Box card = draw_card_and_menu(pen, "Kits", 290);
    const Box lawn{card.left, card.top, card.width, card.height - strip};
    widgets::draw_runner(pen, console().files().sheet(), model_of(which_), lawn, 5);
    for (int kit = 0; kit < std::ssize(which_names); ++kit) {
      const Box plate{card.left + kit * card.width / 3 + 2, view::bottom_of(lawn) + 5, card.width / 3 - 4, strip - 6};
      view::draw_raised_plate(pen.painter(), plate, static_cast<Which>(kit) == which_ ? menu::lit : colours::panel);
      pen.shirt(model_of(static_cast<Which>(kit)).kit, {plate.left + plate.width / 2, plate.top + 14});
      pen.write(which_names.at(kit), {plate.left + plate.width / 2, plate.top + 27}, plate.width,
                menu::central({.outline = true}));
      pen.hot_spot({plate, first_tab + kit, Nav::None});
    }
  }

  void point_at(int item) override {
    if (item >= first_tab) {
      which_ = static_cast<Which>(item - first_tab);
    } else {
      EditorPage::point_at(item);
    }
  }

 private:
  static constexpr int first_tab = 100;  // among the hot spots, after any row

  // A team with no change kit is shown in a plain one, until one is chosen.
  [[nodiscard]] KitColours colours_of(Which which) const {
    const catalogue::TeamDocument& team = edit_.team();
    if (which == Which::Keeper) return team.keeper_kit.value_or(catalogue::usual_keeper_colours());
    if (which == Which::Home) return team.kit;
    return team.second_kit.value_or(
        KitColours{.shirt = team.kit.shirt == "white" ? "red" : "white", .trim = team.kit.shirt});
  }

  void wear(const KitColours& colours) {
    catalogue::TeamDocument& team = edit_.team();
    if (which_ == Which::Home) team.kit = colours;
    if (which_ == Which::Away) team.second_kit = colours;
    if (which_ == Which::Keeper) team.keeper_kit = colours;
  }

  [[nodiscard]] widgets::Model model_of(Which which) const {
    const std::vector<Footballer>& squad = edit_.shown().team.squad;
    const auto keeper = std::ranges::find(squad, Role::Keeper, &Footballer::role);
    const bool in_goal = which == Which::Keeper;
    return {catalogue::kit_of(colours_of(which), console().files().palette()),
            in_goal && keeper != squad.end() ? keeper->look : squad[edit_.figurehead()].look,
            in_goal ? assets::Dress::Keeper : assets::Dress::Outfield};
  }

  std::vector<MenuItem> items() override {
    turned_ = colours_of(which_);
    const std::vector<std::string_view>& cloth = console().art.match.palette.cloth.names();
    std::vector all{
        dial("Pattern", turned_.pattern, pattern_names),
        word_dial("Shirt", turned_.shirt, cloth),
        word_dial("Pattern colour", turned_.second, cloth,
                  turned_.pattern == Pattern::Plain ? "It shows once you pick a pattern." : "", "as shirt"),
        word_dial("Sleeves", turned_.sleeves, cloth, "", "as shirt"),
        word_dial(which_ == Which::Keeper ? "Collar and gloves" : "Collar", turned_.trim, cloth, "", "as shirt"),
        word_dial("Shorts", turned_.shorts, cloth, "", "as shirt"),
        word_dial("Socks", turned_.socks, cloth, "", "as shirt")};
    for (MenuItem& item : all) {
      item.turn = [this, turn = item.turn](int step) {
        const Pattern before = turned_.pattern;
        turn(step);
        // A pattern in the shirt's own colour would look like none.
        if (before == Pattern::Plain && turned_.pattern != before && turned_.second.empty())
          turned_.second = turned_.shirt == "white" ? "black" : "white";
        wear(turned_);
      };
    }
    const bool left_to_the_game = which_ == Which::Away && !edit_.team().second_kit;
    all.insert(all.begin(),
               dial("Kit", which_, which_names,
                    left_to_the_game ? "Until you change this one, the game finds a kit when colours clash."
                                     : "The away kit is worn when colours clash."));
    return all;
  }

  void surprise(Random& random) override {
    const catalogue::TeamDocument& team = edit_.team();
    if (which_ == Which::Keeper) {
      wear(workshop::any_keeper_kit(random, team));
    } else {
      wear(workshop::any_kit(random, which_ == Which::Away ? std::optional{team.kit} : std::nullopt));
    }
  }

  TeamEdit& edit_;
  Which which_ = Which::Home;
  KitColours turned_;  // by the dials
};

}  // namespace

OwnedScreen kits_page(Console& console, TeamEdit& edit) { return std::make_unique<KitsPage>(console, edit); }

}  // namespace toepoke::screens
