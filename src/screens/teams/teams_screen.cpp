#include "screens/menu_screen.hpp"
#include "screens/people/seating.hpp"
#include "screens/teams/import_screens.hpp"
#include "screens/teams/team_grid.hpp"
#include "screens/teams/team_picker.hpp"
#include "screens/teams/team_screens.hpp"
#include "workshop/names.hpp"
#include "workshop/squad.hpp"

namespace toepoke::screens {
namespace {

class TeamsScreen final : public MenuScreen {
 public:
  explicit TeamsScreen(Console& console) : MenuScreen{console, "your_teams"} {}

  void draw(Pen& pen) override {
    constexpr int width = 280;
    const int height = widgets::height_of_rows(static_cast<int>(items().size()), widgets::RowSize::Large);
    pen.page("Teams");
    draw_menu(pen, view::centred({menu::middle, 174}, {width, height}), widgets::RowSize::Large);
  }

 private:
  std::vector<MenuItem> items() override {
    return {button("New team", "From nothing but a name.", [this] { begin({}); }),
            button("From the sofa", "With the names and faces of everyone who has a profile.",
                   [this] { begin_with_people(); }),
            button("Change a team", "One of yours. The game's own are copied, and stay as they are.",
                   [this] { pick("Change a team", false); }),
            button("Copy a team", "Start from any other.", [this] { pick("Copy a team", true); }),
            button("Formations", "Draw your own, with jobs and set pieces.",
                   [this] { console().screens.open(formations_screen(console())); }),
            button("Import", "Bring in your teams from SWOS or YSoccer.",
                   [this] { console().screens.open(import_screen(console())); })};
  }

  void begin(const std::vector<people::Profile>& people) {
    Random dice{console().next_seed()};
    ask_for_a_team_name(
        console(), people.empty() ? workshop::any_club_name(dice) : "Sofa United",
        [this, people](const std::string& name) {
          Random random{console().next_seed()};
          console().screens.open(team_editor(console(), workshop::new_team(name, people, random, console().files())));
        });
  }

  void begin_with_people() {
    if (console().household().profiles.empty()) {
      console().notify("Nobody has a profile yet. Make some in Couch night.");
    } else {
      begin(profiles_by_name(console()));
    }
  }

  void pick(std::string title, bool to_copy) {
    console().screens.open(team_picker(
        console(), std::move(title), console().settings.match.team.home, [this, to_copy](const std::string& id) {
          const catalogue::DataFile file = console().files().chosen(catalogue::FileKind::Team, id);

          if (file.own && !to_copy) {
            console().screens.open(team_editor(console(), file.path));
          } else {
            copy(id);
          }
        }));
  }

  void copy(const std::string& id) {
    const catalogue::TeamDocument original = catalogue::document_of(console().catalogue().team(id), console().files());
    const std::string mine = "My " + original.name;
    ask_for_a_team_name(console(), console().art.match.font.width(mine) <= widest_team_name ? mine : original.name,
                        [this, original](const std::string& name) {
                          catalogue::TeamDocument team = original;
                          team.name = name;
                          if (!name.ends_with(original.name)) team.short_name.clear();
                          console().screens.open(team_editor(console(), team));
                        });
  }
};

}  // namespace

OwnedScreen teams_screen(Console& console) { return std::make_unique<TeamsScreen>(console); }

}  // namespace toepoke::screens
