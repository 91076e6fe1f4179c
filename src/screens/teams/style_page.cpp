#include "catalogue/formation_file.hpp"
#include "game/settled_shape.hpp"
#include "screens/menus/match_dials.hpp"
#include "screens/teams/team_edit.hpp"
#include "screens/teams/team_screens.hpp"
#include "widgets/formation_board.hpp"
#include "workshop/surprises.hpp"

namespace toepoke::screens {
namespace {

using catalogue::FileKind;

class StylePage final : public EditorPage {
 public:
  StylePage(Console& console, TeamEdit& edit) : EditorPage{console, "team_tactics", edit}, edit_{edit} { follow(); }

  void press(const Press& press) override {
    EditorPage::press(press);
    follow();
  }

  void draw(Pen& pen) override {
    constexpr int gap = 6;
    const Box card = draw_card_and_menu(pen, "Tactics", 350);
    for (const Side side : both_sides) {
      const int width = (card.width - gap) / 2;
      const Box area{card.left + (side == Side::Home ? 0 : width + gap), card.top + 14, width, card.height - 14};
      const widgets::StandingBoard board{area, setup_.match};
      pen.write(side == Side::Home ? "With the ball" : "Without it", {area.left + width / 2, card.top + 2}, width,
                menu::central(menu::heading));
      board.draw(pen, shapes_[side], std::nullopt);
      board.draw_ball(pen, {}, false);
    }
  }

 private:
  void follow() {
    setup_ = edit_.kickabout();
    for (const Side side : both_sides) shapes_[side] = settled_shape(setup_, {}, side);
    formation_ = setup_.match.teams.home.formation_id;
    formations_ = console().catalogue().listings(FileKind::Formations);
    std::erase_if(formations_, [this](const catalogue::Listing& listing) { return !suits_the_mode(listing.id); });
  }

  [[nodiscard]] bool suits_the_mode(const std::string& id) const {
    return catalogue::suits(catalogue::load_formation(id, console().files()), setup_.match.mode);
  }

  std::vector<MenuItem> items() override {
    std::vector all{dial_through("Mode", modes_, edit_.mode), dial_through("Formation", formations_, formation_),
                    button("Draw a formation", "Move the spots, give them jobs, and say who takes the corners.",
                           [this] { draw_a_formation(); })};
    all[0].about = "It has a formation for each. A kickabout is in this one.";
    all[1].turn = [this, turn = all[1].turn](int step) {
      turn(step);
      edit_.team().formations[edit_.mode] = formation_;
    };
    for (std::size_t slider = 0; slider < catalogue::style_sliders.size(); ++slider) {
      std::optional<double>& mark = edit_.team().style.at(slider);
      all.push_back(style_dial(slider, mark.value_or(catalogue::ordinary_mark), [&mark](double set) { mark = set; }));
    }
    return all;
  }

  void draw_a_formation() {
    const auto saved = [this](const std::string& id) {
      if (suits_the_mode(id)) edit_.team().formations[edit_.mode] = id;
      edit_.commit();
      follow();
    };
    console().screens.open(
        formation_editor(console(), {.id = formation_, .team = setup_.match.teams.home, .saved = saved}));
  }

  void surprise(Random& random) override {
    edit_.team().formations[edit_.mode] = random.one_of(formations_).id;
    edit_.team().style = workshop::any_style(random);
  }

  TeamEdit& edit_;
  std::vector<catalogue::Listing> modes_ = console().catalogue().listings(FileKind::Mode);
  std::vector<catalogue::Listing> formations_;  // that suit the mode
  std::string formation_;                       // for its dial to turn
  GameSetup setup_;
  BySide<BySide<std::vector<Vec2>>> shapes_;  // by who has the ball
};

}  // namespace

OwnedScreen style_page(Console& console, TeamEdit& edit) { return std::make_unique<StylePage>(console, edit); }

}  // namespace toepoke::screens
