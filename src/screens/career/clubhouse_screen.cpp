#include <fmt/format.h>

#include "career/money.hpp"
#include "screens/career/career_screens.hpp"
#include "screens/career/open_career.hpp"
#include "screens/question_screen.hpp"
#include "widgets/chart_lines.hpp"

namespace toepoke::screens {
namespace {

using career::Upgrade;
using widgets::money_in_words;

constexpr auto ground_names = words("A park", "A shed", "A ground", "A stadium");

class ClubhouseScreen final : public MenuScreen {
 public:
  ClubhouseScreen(Console& console, OpenCareer& career, int club)
      : MenuScreen{console, "clubhouse"}, career_{career}, club_{club} {}

  void draw(Pen& pen) override {
    const career::World& world = career_.world;
    const career::Books& books = club().books;
    const int division = world.division_of(club_);
    const int ground = club().level_of(Upgrade::Ground);
    Box area{menu::body.left + 4, menu::body.top + 4, 260, 0};
    int lines = 0;
    const auto heading = [&](std::string_view words) {
      widgets::draw_heading(pen, words, widgets::line_of(area, lines++));
    };
    const auto line = [&](std::string_view label, const std::string& value, bool sum = false) {
      const Box box = widgets::line_of(area, lines++);
      widgets::draw_ground(pen, box, sum);
      pen.write(label, {box.left + 6, box.top + 4}, 170);
      pen.write(value, {view::right_of(box) - 6, box.top + 4}, 90, menu::aligned(menu::heading, view::Align::Right));
    };
    pen.page("The club");
    heading("This season");
    for (const auto& [label, amount] : {std::pair{"Gate", books.gate},
                                        {"Prizes", books.prizes},
                                        {"Wages", books.wages},
                                        {"Building and upkeep", books.building},
                                        {"Transfers", books.transfers}})
      line(label, amount == 0 ? "-" : money_in_words(amount));
    line("In the bank", money_in_words(club().money), true);
    area.top += 8;
    heading("To come");
    line("For winning the division", money_in_words(career::league_prize(division, 1)));
    line("For finishing last", money_in_words(career::league_prize(division, career::division_size)));
    line("For pleasing the board", money_in_words(career::bonus_for_the_aim(division)));
    area.top += 8;
    heading(ground_names.at(ground));
    line("It holds", std::to_string(career::capacity_of(ground)));
    line("Fans who would come", std::to_string(career::fans_for(world, club_, club_)));
    draw_menu(pen, {300, menu::body.top + 4, 322, 120}, widgets::RowSize::Medium);
    pen.paragraph(fmt::format("When a season ends, a debt costs you your most valuable player, and the board takes "
                              "half of anything over {}.",
                              money_in_words(career::most_to_keep(division))),
                  {310, menu::body.top + 130, 302, 60}, menu::quiet);
  }

 private:
  [[nodiscard]] career::Club& club() const { return career_.world.clubs[club_]; }

  std::vector<MenuItem> items() override {
    constexpr auto abouts =
        names_of<Upgrade>({{Upgrade::Ground, "Room for more fans, which pays once you have gone up."},
                           {Upgrade::Training, "Everybody learns a quarter faster."},
                           {Upgrade::Academy, "Better youngsters come through."},
                           {Upgrade::Physio, "Injuries are a week shorter, and tired legs mend sooner."},
                           {Upgrade::Scouts, "A longer and better list, from the next window."}});
    std::vector<MenuItem> all;
    for (const Upgrade upgrade :
         {Upgrade::Ground, Upgrade::Training, Upgrade::Academy, Upgrade::Physio, Upgrade::Scouts}) {
      const int level = club().level_of(upgrade);
      const int highest = career::highest_level_of(upgrade);
      all.push_back(button(fmt::format("{} {}/{}", name_of(upgrade, career::upgrade_names), level, highest),
                           std::string{name_of(upgrade, abouts)}, [this, upgrade] { ask(upgrade); }));
      all.back().row.value =
          level == highest ? "The best" : "Build for " + money_in_words(career::cost_of(upgrade, level + 1));
    }
    return all;
  }

  void ask(Upgrade upgrade) {
    if (const auto obstacle = career::obstacle_to(club(), upgrade)) {
      console().notify(*obstacle);
      return;
    }
    career::Club after = club();
    career::build(after, upgrade);
    const auto build = [this, upgrade] {
      career::build(club(), upgrade);
      career_.save();
      console().play(audio::Sound::Coins);
    };
    const std::string terms = fmt::format("That leaves {}, and upkeep of {} a season.", money_in_words(after.money),
                                          money_in_words(career::upkeep_of(after)));
    console().screens.open(
        question_screen(console(), {"build",
                                    fmt::format("Better {} for {}?", name_of(upgrade, career::upgrade_names),
                                                money_in_words(club().money - after.money)),
                                    button("Not now", terms, {}), button("Build it", terms, build), "The club"}));
  }

  OpenCareer& career_;
  int club_;
};

}  // namespace

OwnedScreen clubhouse_screen(Console& console, OpenCareer& career, int club) {
  return std::make_unique<ClubhouseScreen>(console, career, club);
}

}  // namespace toepoke::screens
