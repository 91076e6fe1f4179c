#include <fmt/format.h>

#include "catalogue/formation_file.hpp"
#include "screens/menu_screen.hpp"
#include "screens/teams/team_screens.hpp"
#include "widgets/formation_board.hpp"

namespace toepoke::screens {
namespace {

using catalogue::FileKind;

class FormationsScreen final : public MenuScreen {
 public:
  explicit FormationsScreen(Console& console) : MenuScreen{console, "formations"} { list_them(); }

  void resume() override {
    list_them();
    const auto saved =
        std::ranges::find(entries_, std::exchange(saved_, ""), [](const Entry& it) { return it.listing.id; });
    if (saved != entries_.end()) move_to(static_cast<int>(saved - entries_.begin()));
  }

  void press(const Press& press) override {
    if (press.nav == Nav::Extra) {
      open(current(), true);
    } else {
      MenuScreen::press(press);
    }
  }

  void draw(Pen& pen) override {
    const Box body = menu::body;
    pen.page("Formations");
    draw_menu(pen, {body.left + 40, body.top + 6, 300, body.height - 12}, widgets::RowSize::Medium);
    models_.formation = current().spots;
    widgets::PlanBoard{{view::right_of(body) - 236, body.top + 6, 196, body.height - 14}}.draw(pen, models_, {}, false);
  }

 private:
  struct Entry {
    catalogue::Listing listing;
    Formation spots;
    bool own = false;
  };

  [[nodiscard]] const Entry& current() const { return entries_[std::min<std::size_t>(chosen(), entries_.size() - 1)]; }

  // The person's own come first.
  void list_them() {
    const catalogue::DataFiles& files = console().files();
    entries_.clear();
    for (const catalogue::Listing& listing : console().catalogue().listings(FileKind::Formations))
      entries_.push_back(
          {listing, catalogue::load_formation(listing.id, files), files.find(FileKind::Formations, listing.id)->own});
    std::ranges::stable_sort(entries_, {}, [](const Entry& it) { return std::pair{!it.own, it.spots.size()}; });
  }

  void open(const Entry& entry, bool as_a_copy) {
    console().screens.open(formation_editor(
        console(),
        {.id = entry.listing.id, .as_a_copy = as_a_copy, .saved = [this](const std::string& id) { saved_ = id; }}));
  }

  std::vector<MenuItem> items() override {
    std::vector<MenuItem> all;
    for (const Entry& entry : entries_) {
      all.push_back(button(entry.listing.name,
                           entry.own ? "One of your own." : "Start from this one. The game's own stays as it is.",
                           [this, entry] { open(entry, false); }));
      all.back().row.value = fmt::format("{} a side", entry.spots.size());
      all.back().row.starred = entry.own;
    }
    return all;
  }

  [[nodiscard]] std::vector<Prompt> more_prompts() const override { return {console().prompt(Nav::Extra, "Copy")}; }

  std::vector<Entry> entries_;
  std::string saved_;
  Team models_ = console().catalogue().team(saves::MatchChoice{}.team.home).team;
};

}  // namespace

OwnedScreen formations_screen(Console& console) { return std::make_unique<FormationsScreen>(console); }

}  // namespace toepoke::screens
