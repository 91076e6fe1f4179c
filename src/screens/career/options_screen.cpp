#include <algorithm>

#include "career/founding.hpp"
#include "career/market.hpp"
#include "screens/career/career_screens.hpp"
#include "screens/career/open_career.hpp"
#include "screens/menus/match_dials.hpp"
#include "screens/teams/team_grid.hpp"

namespace toepoke::screens {
namespace {

class OptionsScreen final : public MenuScreen {
 public:
  OptionsScreen(Console& console, OpenCareer& career, int club)
      : MenuScreen{console, "career_options"}, career_{career}, club_{club} {}

  // The week's other matches may have been set going under the old rules.
  void leave() override {
    career::World& world = career_.world;
    if (world.rules.level != before_.level) world.margins.clear();
    if (world.rules.minutes != before_.minutes || handed_over_) career_.forget_the_rest();
    career_.save();
  }

  void draw(Pen& pen) override {
    constexpr int width = 340;
    pen.page("Options");
    draw_menu(pen, {menu::middle - width / 2, menu::body.top + 6, width, menu::body.height - 12},
              widgets::RowSize::Medium, "Done");
  }

 private:
  std::vector<MenuItem> items() override {
    career::World& world = career_.world;
    std::vector all{dial_through("CPU level", levels_, world.rules.level), length_dial(world.rules.minutes),
                    handicap_dial("Your handicap", world.clubs[club_].handicap)};
    if (!career::can_hand_over(world)) {
      all.push_back({.row = {.label = "Friends' clubs", .value = "Not now"},
                     .about = "A friend can take over a club while the transfer window is open."});
      return all;
    }
    for (int club = 0; club < career::club_count; ++club) {
      const career::Club& it = world.clubs[club];
      // One that people have run before can be taken back, wherever it is now.
      if (!it.people && club != club_ && it.owners.empty() && world.division_of(club) + 1 < career::division_count)
        continue;
      all.push_back(dial(console().art.match.font.fitted(it.colours.name, widest_team_name),
                         it.people ? "People" : "CPU",
                         "A friend can take over a club of the bottom division, or hand one back.",
                         [this, club](int) { hand_over(club); }));
    }
    return all;
  }

  void hand_over(int club) {
    std::vector<career::Club>& clubs = career_.world.clubs;
    const auto run_by_people = std::ranges::count(clubs, true, &career::Club::people);
    if (clubs[club].people && run_by_people == 1) {
      console().notify("Somebody has to run this club.");
    } else if (!clubs[club].people && run_by_people == career::most_peoples_clubs) {
      console().notify("People can run four clubs at most.");
    } else {
      career::hand_over(career_.world, club);
      handed_over_ = true;
    }
  }

  OpenCareer& career_;
  int club_;
  career::Rules before_ = career_.world.rules;
  bool handed_over_ = false;
  std::vector<catalogue::Listing> levels_ = console().catalogue().listings(catalogue::FileKind::Level);
};

}  // namespace

OwnedScreen career_options_screen(Console& console, OpenCareer& career, int club) {
  return std::make_unique<OptionsScreen>(console, career, club);
}

}  // namespace toepoke::screens
