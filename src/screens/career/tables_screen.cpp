// The two screens of a career that are only for reading.
#include <algorithm>

#include "career/news.hpp"
#include "screens/career/career_screens.hpp"
#include "screens/career/open_career.hpp"
#include "screens/menu_screen.hpp"
#include "widgets/chart_lines.hpp"

namespace toepoke::screens {
namespace {

using career::Tie;
using career::World;

// Of one division, or of the cup with people's ties first.
std::vector<Tie> ties_in(const World& world, int week, int division) {
  std::vector<Tie> ties = world.ties_of(week);
  std::erase_if(ties, [&](Tie tie) { return tie.contest != career::the_cup && tie.contest != division; });
  std::ranges::stable_partition(ties, [&](Tie tie) { return world.has_people(tie); });
  return ties;
}

class BackPageScreen final : public Screen {
 public:
  BackPageScreen(Console& console, OpenCareer& career, int club) : Screen{console, "back_page"}, career_{career} {
    constexpr std::size_t most_scores = 8;
    if (career.world.week > 0) ties_ = ties_in(career.world, career.world.week - 1, career.world.division_of(club));
    ties_.resize(std::min(ties_.size(), most_scores));
    console.play(audio::Sound::Swoosh);
  }

  [[nodiscard]] bool hears_everyone() const override { return true; }

  void press(const Press& press) override {
    if (press.nav == Nav::Confirm || press.nav == Nav::Back) console().screens.close(*this);
  }

  void draw(Pen& pen) override {
    career_.pages.draw_back_page(pen, ties_);
    pen.footer(std::array{console().prompt(Nav::Confirm, "Continue")});
  }

 private:
  OpenCareer& career_;
  std::vector<Tie> ties_;
};

// The divisions and the cup are in the order of the contests.
constexpr auto tabs = words("Division 1", "Division 2", "Division 3", "Division 4", "The cup", "History");

class TablesScreen final : public Screen {
 public:
  TablesScreen(Console& console, OpenCareer& career, int club)
      : Screen{console, "tables"}, career_{career}, club_{club} {
    turn_to(career.world.division_of(club));
  }

  void press(const Press& press) override {
    if (is_left_or_right(press.nav)) {
      turn_to(stepped(tab_, step_of(press.nav), tabs.size()));
      console().play(audio::Sound::Swoosh);
    } else if (is_up_or_down(press.nav)) {
      go_to_a_round(week_, step_of(press.nav));
    } else if (press.nav == Nav::Confirm || press.nav == Nav::Back) {
      console().screens.close(*this);
    }
  }

  void point_at(int tab) override { turn_to(tab); }

  void draw(Pen& pen) override {
    const Box area{menu::body.left, 57, menu::body.width, 17 * widgets::chart_line};
    const widgets::CareerPages& pages = career_.pages;
    const std::vector<Tie> ties = ties_in(career_.world, week_, tab_);
    std::vector prompts{console().prompt(Nav::Left, "Page"), console().prompt(Nav::Back, "Back")};
    pen.page("Tables");
    widgets::draw_tabs(pen, tabs, tab_);
    if (tab_ <= career::the_cup) prompts.insert(prompts.begin() + 1, console().prompt(Nav::Up, "Round"));
    if (tab_ < career::the_cup) {
      pages.draw_table(pen, tab_, club_, {area.left, area.top, 404, 0});
      pages.draw_ties(pen, career::round_name(career_.world, ties.front()), ties,
                      {area.left, area.top + 10 * widgets::chart_line, 404, 0});
      pages.draw_scorers(pen, tab_, {area.left + 414, area.top, area.width - 414, 15 * widgets::chart_line});
    } else if (tab_ == career::the_cup) {
      pages.draw_ties(pen, career::round_name(career_.world, ties.front()), ties,
                      {menu::middle - 202, area.top, 404, 0});
    } else {
      pages.draw_honours(pen, club_, area);
    }
    pen.footer(prompts);
  }

 private:
  // At the next round that it has, or else its last.
  void turn_to(int tab) {
    tab_ = tab;
    go_to_a_round(career::weeks_in_a_season, -1);
    go_to_a_round(career_.world.week - 1, 1);
  }

  void go_to_a_round(int from, int step) {
    for (int week = from + step; week >= 0 && week < career::weeks_in_a_season; week += step) {
      if ((career::calendar[week] == 'C') != (tab_ == career::the_cup)) continue;
      week_ = week;
      return;
    }
  }

  OpenCareer& career_;
  int club_;
  int tab_ = 0;
  int week_ = 0;
};

}  // namespace

OwnedScreen back_page_screen(Console& console, OpenCareer& career, int club) {
  return std::make_unique<BackPageScreen>(console, career, club);
}

OwnedScreen tables_screen(Console& console, OpenCareer& career, int club) {
  return std::make_unique<TablesScreen>(console, career, club);
}

}  // namespace toepoke::screens
