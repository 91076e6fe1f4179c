
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/file_error.hpp"
#include "saves/campaign_file.hpp"
#include "screens/cups/cup_screens.hpp"
#include "screens/question_screen.hpp"
#include "widgets/cup_pages.hpp"

namespace toepoke::screens {

namespace fs = std::filesystem;

namespace {

constexpr auto kind_help =
    words("Groups of four, and then a knockout.", "Lose once and you are out.", "Everybody plays everybody.");

struct Save {
  fs::path file;
  std::string label;
  std::string about;
};

Save described(Console& console, const fs::path& file) {
  try {
    const saves::Campaign campaign = open_cup(console, file).campaign;
    const Competition& competition = campaign.competition;
    std::vector<std::string> people;
    for (const saves::Entrant& entrant : campaign.entrants) {
      if (entrant.people) people.push_back(entrant.team.short_name);
    }
    if (people.size() > 6) people = {fmt::format("{} teams", people.size())};
    const std::string stage = competition.finished()
                                  ? "won by " + campaign.entrants[competition.champion()].team.short_name
                                  : widgets::round_name(competition, competition.round());
    return {file, fmt::format("{}: {}", widgets::title_of(campaign.rules.format.kind), stage),
            fmt::format("Go on with {}. {} teams, {}. In {}.",
                        people.empty() ? "watching" : fmt::to_string(fmt::join(people, ", ")), campaign.entrants.size(),
                        campaign.rules.mode, file.filename().string())};
  } catch (const FileError&) {
    return {file, file.filename().string(), "This save cannot be opened. Choose it to see why."};
  }
}

class CupsScreen final : public MenuScreen {
 public:
  explicit CupsScreen(Console& console) : MenuScreen{console, "cups"} {}

  void resume() override {
    console().roster.clear();
    saves_.reset();
    move_to(0);
  }

  void press(const Press& press) override {
    if (press.nav == Nav::Extra && on_a_save()) {
      console().screens.open(question_screen(
          console(),
          whether_to_delete("delete_cup", saves()[chosen()].file, saves()[chosen()].label, "Cups and leagues")));
    } else {
      MenuScreen::press(press);
    }
  }

  void draw(Pen& pen) override {
    constexpr int width = 440;
    const int height =
        std::min(widgets::height_of_rows(static_cast<int>(items().size()), widgets::RowSize::Large), 236);
    pen.page("Cups and leagues");
    draw_menu(pen, view::centred({menu::middle, 170}, {width, height}), widgets::RowSize::Large);
    if (on_a_save()) pen.write(std::array{console().prompt(Nav::Extra, "Delete")}, {menu::middle, 304}, width);
  }

 private:
  const std::vector<Save>& saves() {
    if (saves_) return *saves_;
    std::vector<Save>& saves = saves_.emplace();
    console().guarded([&] {
      for (const fs::path& file : saves::saved_campaigns()) saves.push_back(described(console(), file));
    });
    return saves;
  }

  bool on_a_save() { return chosen() < std::ssize(saves()); }

  std::vector<MenuItem> items() override {
    std::vector<MenuItem> all;
    for (const Save& save : saves()) {
      all.push_back(button(save.label, save.about, [this, file = save.file] {
        console().screens.open(chart_screen(console(), open_cup(console(), file)));
      }));
    }
    for (const auto kind : {CompetitionKind::WorldCup, CompetitionKind::Knockout, CompetitionKind::League}) {
      all.push_back(button(fmt::format("New {}", widgets::title_of(kind)), std::string{name_of(kind, kind_help)},
                           [this, kind] { console().screens.open(new_cup_screen(console(), kind)); }));
      all.back().row.leads_on = true;
    }
    return all;
  }

  std::optional<std::vector<Save>> saves_;  // read when they are next needed
};

}  // namespace

OwnedScreen cups_screen(Console& console) { return std::make_unique<CupsScreen>(console); }

}  // namespace toepoke::screens
