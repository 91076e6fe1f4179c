#include <fmt/format.h>

#include "screens/grid_screen.hpp"
#include "screens/name_screen.hpp"
#include "screens/teams/team_picker.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::screens {
namespace {

using catalogue::TeamGroup;
using Kind = TeamGroup::Kind;
using Groups = std::vector<std::pair<TeamGroup, int>>;
using Picked = std::function<void(const TeamGroup&)>;

// The countries, the leagues or the folders.
class GroupGrid final : public GridScreen {
 public:
  GroupGrid(Console& console, std::string title, Groups groups, Picked picked)
      : GridScreen{console, "groups"},
        title_{std::move(title)},
        groups_{std::move(groups)},
        picked_{std::move(picked)} {}

  void draw(Pen& pen) override {
    draw_grid(pen, title_, {console().prompt(Nav::Confirm, "Choose"), console().prompt(Nav::Back, "Back")});
  }

 private:
  [[nodiscard]] int count() const override { return static_cast<int>(groups_.size()); }
  [[nodiscard]] bool start_picks() const override { return true; }

  void press_on(int item, Nav nav) override {
    if (nav != Nav::Confirm && nav != Nav::Back) return;
    console().play(nav == Nav::Back ? audio::Sound::Back : audio::Sound::Choose);
    console().screens.close(*this);
    if (nav == Nav::Confirm) picked_(groups_[item].first);
  }

  void draw_item(Pen& pen, int item, Box plate) const override {
    constexpr int count_room = 32;
    const auto& [group, teams] = groups_[item];
    const int top = plate.top + plate.height / 2 - 4;
    const view::TextStyle lit{.outline = true};
    view::draw_raised_plate(pen.painter(), plate, item == chosen() ? menu::lit : colours::panel);
    pen.write(group.name, {plate.left + 6, top}, plate.width - count_room - 6, item == chosen() ? lit : menu::plain);
    pen.write(std::to_string(teams), {view::right_of(plate) - 6, top}, count_room,
              menu::aligned(item == chosen() ? lit : menu::heading, view::Align::Right));
  }

  std::string title_;
  Groups groups_;
  Picked picked_;
};

class FindScreen final : public MenuScreen {
 public:
  FindScreen(Console& console, std::string title, Picked picked)
      : MenuScreen{console, "find"}, title_{std::move(title)}, picked_{std::move(picked)} {
    list_them();
  }

  void draw(Pen& pen) override {
    constexpr int width = 280;
    const int height = widgets::height_of_rows(static_cast<int>(items_.size()), widgets::RowSize::Large);
    pen.page(title_);
    draw_menu(pen, view::centred({menu::middle, 174}, {width, height}), widgets::RowSize::Large);
  }

  void tick() override {
    if (console().catalogue().teams() != teams_) list_them();
  }

 private:
  std::vector<MenuItem> items() override { return items_; }

  void list_them() {
    teams_ = console().catalogue().teams();
    items_.clear();
    items_.push_back(button("Search", "By any part of a name, a country or a league.", [this] { search(); }));
    add(Kind::All, "");
    add(Kind::Favourites, "You make them in the picker, and they come first in every list.");
    add(Kind::Yours, "Those that you have made, typed or imported.");
    add(Kind::BuiltIn, "");
    add_list(Kind::Country, "Countries", "");
    add_list(Kind::League, "Leagues", "");
    add_list(Kind::Folder, "Folders", "Those within your teams folder.");
    if (const int unread = console().catalogue().teams_unread(); unread > 0) {
      for (MenuItem& item : items_) item.about = fmt::format("{} more are on their way.", unread);
    }
  }

  [[nodiscard]] std::size_t size_of(const TeamGroup& group) const {
    return catalogue::members_of(group, *teams_, console().settings.favourite_teams).size();
  }

  void add(Kind kind, std::string about) {
    const TeamGroup group{kind};
    if (size_of(group) == 0) return;
    items_.push_back(button(group.title(), std::move(about), [this, group] { pick(group); }));
    items_.back().row.value = std::to_string(size_of(group));
  }

  void add_list(Kind kind, const std::string& label, std::string about) {
    const Groups groups = catalogue::groups_among(*teams_, kind);
    if (groups.empty()) return;
    items_.push_back(button(label, std::move(about), [this, label, groups] {
      console().screens.open(
          std::make_unique<GroupGrid>(console(), label, groups, [this](const TeamGroup& group) { pick(group); }));
    }));
    items_.back().row.value = std::to_string(groups.size());
  }

  void search() {
    console().screens.open(name_screen(console(), {.title = "Search", .longest = 20, .widest = 130},
                                       [this](const std::string& words) { pick({Kind::Search, words}); }));
  }

  void pick(const TeamGroup& group) {
    if (size_of(group) == 0) {
      console().notify(fmt::format("No team answers to {}.", group.name));
      return;
    }
    console().screens.close(*this);
    picked_(group);
  }

  std::string title_;
  Picked picked_;
  catalogue::TeamList teams_;
  std::vector<MenuItem> items_;
};

}  // namespace

OwnedScreen group_picker(Console& console, std::string title, Picked picked) {
  return std::make_unique<FindScreen>(console, std::move(title), std::move(picked));
}

}  // namespace toepoke::screens
