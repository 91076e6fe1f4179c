#include "screens/console.hpp"
#include "screens/menus/menus.hpp"
#include "screens/menus/team_grid.hpp"

namespace toepoke::screens {
namespace {

class TeamPicker final : public TeamGrid {
 public:
  TeamPicker(Console& console, std::string title, const std::string& current,
             std::function<void(const std::string&)> picked)
      : TeamGrid{console, "teams", console.catalogue().teams()}, title_{std::move(title)}, picked_{std::move(picked)} {
    move_to_team(current);
  }

  void draw(Pen& pen) override {
    draw_teams(pen, title_, {console().prompt(Nav::Confirm, "Choose"), console().prompt(Nav::Back, "Back")});
  }

 private:
  [[nodiscard]] bool start_picks() const override { return true; }

  void press_on(int item, Nav nav) override {
    if (nav != Nav::Confirm && nav != Nav::Back) return;
    console().play(nav == Nav::Back ? audio::Sound::Back : audio::Sound::Choose);
    console().screens.close(*this);
    if (nav == Nav::Confirm) picked_(team(item).team.id);
  }

  std::string title_;
  std::function<void(const std::string&)> picked_;
};

}  // namespace

OwnedScreen team_picker(Console& console, std::string title, const std::string& current,
                        std::function<void(const std::string&)> picked) {
  return std::make_unique<TeamPicker>(console, std::move(title), current, std::move(picked));
}

}  // namespace toepoke::screens
