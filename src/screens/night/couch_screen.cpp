#include <algorithm>

#include <fmt/format.h>

#include "core/file_error.hpp"
#include "saves/night_file.hpp"
#include "screens/night/night_screens.hpp"
#include "screens/night/night_words.hpp"
#include "screens/people/people_screens.hpp"
#include "screens/question_screen.hpp"

namespace toepoke::screens {
namespace {

struct Save {
  std::filesystem::path file;
  std::string label;
  std::string about;
  bool ended = false;
};

Save described(const Console& console, const std::filesystem::path& file) {
  try {
    const people::Night night = open_night(console, file).night;
    const std::string about = fmt::format("{}, {}. {} people, and {} played.", night.date, title_of(night.rules.format),
                                          night.size(), night.played());
    if (!night.ended || night.played() == 0) return {file, "Go on with " + night.date, about};
    const std::vector<people::Standing> table = people::table_of(night);
    const bool alone = table.front().crew.size() == 1 && (table.size() == 1 || table[1].place > 1);
    return {file,
            fmt::format("{}: {}{}", night.date, night.attendees[table.front().crew.front()].who.title(),
                        alone ? "" : " & co"),
            about, true};
  } catch (const FileError&) {
    return {file, file.filename().string(), "This save cannot be opened. Choose it to see why."};
  }
}

// Those that are over, or else those that are not, with the ways to everything else.
class NightsScreen final : public MenuScreen {
 public:
  NightsScreen(Console& console, bool past) : MenuScreen{console, past ? "past_nights" : "couch"}, past_{past} {
    read_saves();
  }

  void resume() override {
    console().roster.clear();
    const std::size_t before = saves_.size();
    read_saves();
    if (saves_.size() != before) move_to(0);
  }

  void press(const Press& press) override {
    if (press.nav == Nav::Extra && on_a_save()) {
      const Save& save = saves_[chosen()];
      console().screens.open(
          question_screen(console(), whether_to_delete("delete_night", save.file, save.about, title())));
    } else {
      MenuScreen::press(press);
    }
  }

  void draw(Pen& pen) override {
    constexpr int width = 440;
    const int height =
        std::min(widgets::height_of_rows(static_cast<int>(items().size()), widgets::RowSize::Large), 236);
    pen.page(title());
    draw_menu(pen, view::centred({menu::middle, 170}, {width, height}), widgets::RowSize::Large);
    if (on_a_save()) pen.write(std::array{console().prompt(Nav::Extra, "Delete")}, {menu::middle, 304}, width);
  }

 private:
  [[nodiscard]] std::string title() const { return past_ ? "Past nights" : "Couch night"; }
  [[nodiscard]] bool on_a_save() const { return chosen() < std::ssize(saves_); }

  void read_saves() {
    saves_.clear();
    console().guarded([&] {
      for (const std::filesystem::path& file : saves::saved_nights()) {
        if (Save save = described(console(), file); save.ended == past_) saves_.push_back(std::move(save));
      }
    });
  }

  void open(const std::filesystem::path& file) {
    OpenNight open = open_night(console(), file);
    open.night.ended = open.night.ended && open.night.played() > 0;
    console().screens.open(open.night.ended ? podium_screen(console(), open.night)
                                            : night_screen(console(), std::move(open)));
  }

  std::vector<MenuItem> items() override {
    std::vector<MenuItem> all;
    all.reserve(saves_.size());
    for (const Save& save : saves_)
      all.push_back(button(save.label, save.about, [this, file = save.file] { open(file); }));
    if (past_) {
      if (all.empty()) all.push_back(button("None yet", "A night is kept here once it has ended.", [this] { back(); }));
      return all;
    }
    const auto opens = [this](OwnedScreen (*screen)(Console&)) {
      return [this, screen] { console().screens.open(screen(console())); };
    };
    all.push_back(button("A new night", "Say who is here and how long you have. The game does the rest.",
                         opens(new_night_screen)));
    all.back().row.leads_on = true;
    all.push_back(button("People", "Names, faces, markers, handicaps and controls.", opens(people_screen)));
    all.push_back(button("Rivalries", "Ratings, streaks, head-to-head records and the best partnerships.",
                         opens(rivalries_screen)));
    all.push_back(button("Past nights", "Who won them, and who got which award.",
                         [this] { console().screens.open(std::make_unique<NightsScreen>(console(), true)); }));
    return all;
  }

  bool past_;
  std::vector<Save> saves_;
};

}  // namespace

OwnedScreen couch_screen(Console& console) { return std::make_unique<NightsScreen>(console, false); }

}  // namespace toepoke::screens
