#include <fmt/format.h>

#include "screens/menus/menus.hpp"
#include "screens/name_screen.hpp"
#include "screens/people/people_screens.hpp"
#include "screens/people/seating.hpp"
#include "screens/question_screen.hpp"
#include "screens/teams/team_picker.hpp"
#include "view/badges.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::screens {
namespace {

using people::Profile;

class ProfileScreen final : public MenuScreen {
 public:
  ProfileScreen(Console& console, PersonId id) : MenuScreen{console, "profile"}, id_{id} { follow_the_profile(); }

  void tick() override {
    if (!follow_the_profile()) console().screens.close(*this);
  }

  void draw(Pen& pen) override {
    constexpr int card_width = 230;
    constexpr int rows_width = 340;
    follow_the_profile();
    pen.page(shown_.name);
    draw_card(pen, {menu::body.left + 8, menu::body.top + 4, card_width, menu::body.height - 12});
    draw_menu(pen,
              {view::right_of(menu::body) - rows_width - 8, menu::body.top + 14, rows_width, menu::body.height - 14},
              widgets::RowSize::Medium, "Done");
  }

 private:
  // False once it has been deleted, here or by another copy of the game.
  bool follow_the_profile() {
    const Profile* const profile = console().household().find(id_);
    if (profile) shown_ = *profile;
    return profile != nullptr;
  }

  template <class Edit>
  void edit(const Edit& change) {
    console().change_household([id = id_, change](people::Household& household) {
      if (Profile* const profile = household.find(id)) change(*profile);
    });
    follow_the_profile();
  }

  template <class Value>
  void set(Value Profile::* field, const Value& value) {
    edit([field, value](Profile& profile) { profile.*field = value; });
  }

  std::vector<MenuItem> items() override {
    return {button("Change the name", "", [this] { rename(); }),
            button("Looks", "Build, hair, face, glasses and headwear.", [this] { change_looks(); }),
            dial("Marker", std::string{view::name_of_marker(shown_.marker)},
                 "If somebody has it already, you get another for the evening.",
                 [this](int step) {
                   set(&Profile::marker, stepped(shown_.marker, step, marker_count));
                   console().evening.forget_marker_of(id_);
                 }),
            dial("Assists", std::string{name_of(shown_.assist, assist_names)},
                 "How much help you get with aiming and switching.",
                 [this](int step) { set(&Profile::assist, stepped(shown_.assist, step, assist_names)); }),
            dial("Handicap", shown_.handicap == 0 ? "None" : std::to_string(shown_.handicap),
                 "Each step makes whoever you control slower and clumsier.",
                 [this](int step) {
                   set(&Profile::handicap, stepped(shown_.handicap, step, heaviest_personal_handicap + 1));
                 }),
            team_item(),
            button("Controls", "Your own buttons, on whichever pad you hold.",
                   [this] { console().screens.open(controls_screen(console(), id_)); }),
            button("Delete", "Forgets this person, with all of these records.", [this] { ask_whether_to_delete(); })};
  }

  MenuItem team_item() {
    MenuItem item = team_dial(
        console(), "Favourite team", "Favourite team", shown_.team,
        [this](const std::string& id) { set(&Profile::team, id); }, true);
    item.about = "It is picked for your side. Choose to see them all.";
    return item;
  }

  void change_looks() {
    console().screens.open(looks_screen(console(), {{shown_.marker, shown_.name}, shown_.face},
                                        [this](const people::Face& face) { set(&Profile::face, face); }));
  }

  void rename() {
    console().screens.open(name_screen(console(), {"Your name", shown_.name}, [this](const std::string& name) {
      const Profile* const known = profile_named(console(), name);
      if (known && known->id != id_) {
        console().notify(fmt::format("There is a {} already.", known->name));
      } else {
        set(&Profile::name, name);
      }
    }));
  }

  void ask_whether_to_delete() {
    const auto remove = [this] {
      console().change_household([id = id_](people::Household& household) { household.remove(id); });
      console().evening.forget_marker_of(id_);
      console().screens.close(*this);
    };
    console().screens.open(question_screen(
        console(),
        {"delete_profile", fmt::format("Delete {}?", shown_.name), button("Keep", "", {}),
         button("Delete", "The rating and the rivalries go too. This cannot be undone.", remove), "People"}));
  }

  void draw_card(Pen& pen, Box card) const {
    const int x = card.left + card.width / 2;
    const Box lawn{card.left + 5, card.top + 5, card.width - 10, 156};
    const Identity who{shown_.marker, shown_.name};
    pen.panel(card);
    view::draw_plate(pen.painter(), lawn, menu::grass);
    widgets::draw_figure(pen, {who, shown_.face}, view::Portraits::Pose::Standing, {x + 20, view::bottom_of(lawn) - 20},
                         4);
    view::Turned large = view::enlarged(pen.painter(), {lawn.left + 40, lawn.top + 36}, 3);
    view::draw_badge(large, pen.font(), who, {});

    const auto [won, drawn, lost] = shown_.record;
    int top = view::bottom_of(lawn) + 12;
    pen.write(fmt::format("Skill {}", shown_.rating), {x, top}, card.width, menu::central(menu::heading, 2));
    top += 14;
    for (const std::string& line :
         {fmt::format("Won {}, drawn {}, lost {}", won, drawn, lost), fmt::format("Goals: {}", shown_.goals),
          fmt::format("Most wins in a row: {}", shown_.best_streak)}) {
      pen.write(line, {x, top += menu::line_height + 2}, card.width, menu::central(menu::plain));
    }
  }

  PersonId id_;
  Profile shown_;
};

}  // namespace

OwnedScreen profile_screen(Console& console, PersonId id) { return std::make_unique<ProfileScreen>(console, id); }

}  // namespace toepoke::screens
