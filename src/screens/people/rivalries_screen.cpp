#include <algorithm>

#include <fmt/format.h>

#include "screens/menu_screen.hpp"
#include "screens/people/people_screens.hpp"
#include "screens/people/seating.hpp"
#include "widgets/people_table.hpp"

namespace toepoke::screens {
namespace {

using people::Record;
using widgets::PeopleTable;

constexpr auto tabs = words("Ratings", "Head to head", "Partners");
constexpr auto captions = words("A skill rating starts at 1000, and learns from matches between people.",
                                "The oldest rivalries first, with whoever is ahead on the left.",
                                "The best partnerships first, by points a match.");
constexpr int lines_shown = 15;

std::vector<std::string> figures_of(Record record) {
  return {std::to_string(record.played()), std::to_string(record.won), std::to_string(record.drawn),
          std::to_string(record.lost)};
}

std::string streak_of(const people::Profile& profile) {
  return profile.streak == 0 ? "-"
                             : fmt::format("{} {}", profile.streak > 0 ? "Won" : "Lost", std::abs(profile.streak));
}

PeopleTable ratings(Console& console) {
  std::vector<people::Profile> profiles = profiles_by_name(console);
  std::ranges::stable_sort(profiles, std::greater{}, &people::Profile::rating);
  PeopleTable table{{"Played", "Won", "Drawn", "Lost", "Goals", "Streak", "Best streak", "Skill"}};
  for (const people::Profile& profile : profiles) {
    std::vector<std::string> figures = figures_of(profile.record);
    figures.insert(figures.end(), {std::to_string(profile.goals), streak_of(profile),
                                   std::to_string(profile.best_streak), std::to_string(profile.rating)});
    table.rows.push_back({{likeness_of(console, profile)}, figures, std::to_string(table.rows.size() + 1)});
  }
  return table;
}

struct Two {
  PersonId first;
  PersonId second;
  Record record;
};

std::vector<Two> those_who_have_played(const people::Household& household, Record people::Pairing::* how) {
  std::vector<Two> all;
  for (const auto& [ids, pairing] : household.pairings) {
    if ((pairing.*how).played() > 0) all.push_back({ids.first, ids.second, pairing.*how});
  }
  return all;
}

void add_row(PeopleTable& table, Console& console, const Two& two, const std::string& verdict) {
  const auto likeness = [&](PersonId id) { return likeness_of(console, *console.household().find(id)); };
  table.rows.push_back({{likeness(two.first), likeness(two.second)}, figures_of(two.record)});
  table.rows.back().figures.push_back(verdict);
}

PeopleTable head_to_head(Console& console) {
  std::vector<Two> rivals = those_who_have_played(console.household(), &people::Pairing::against);
  std::ranges::stable_sort(rivals, std::greater{}, [](const Two& two) { return two.record.played(); });
  PeopleTable table{{"Played", "Won", "Drawn", "Lost", "Lead"}};
  for (Two two : rivals) {
    if (two.record.lost > two.record.won) two = {two.second, two.first, two.record.reversed()};
    const int lead = two.record.won - two.record.lost;
    add_row(table, console, two, lead == 0 ? "Level" : fmt::format("+{}", lead));
  }
  return table;
}

PeopleTable partners(Console& console) {
  std::vector<Two> pairs = those_who_have_played(console.household(), &people::Pairing::together);
  // One win is not yet a great partnership.
  std::ranges::stable_sort(pairs, std::greater{}, [](const Two& two) {
    return std::tuple{two.record.played() > 1, two.record.points_a_match(), two.record.played()};
  });
  PeopleTable table{.headings = {"Played", "Won", "Drawn", "Lost", "Points"}, .between_two = "&"};
  for (const Two& two : pairs) add_row(table, console, two, fmt::format("{:.1f}", two.record.points_a_match()));
  return table;
}

class RivalriesScreen final : public Screen {
 public:
  explicit RivalriesScreen(Console& console)
      : Screen{console, "rivalries"}, tables_{ratings(console), head_to_head(console), partners(console)} {}

  void point_at(int tab) override {
    tab_ = tab;
    first_line_ = 0;
  }

  void press(const Press& press) override {
    if (is_left_or_right(press.nav)) {
      point_at(stepped(tab_, step_of(press.nav), tabs.size()));
      console().play(audio::Sound::Swoosh);
    } else if (is_up_or_down(press.nav)) {
      first_line_ = std::clamp(first_line_ + step_of(press.nav), 0, lines_out_of_view());
    } else if (press.nav == Nav::Back) {
      console().play(audio::Sound::Back);
      console().screens.close(*this);
    }
  }

  void draw(Pen& pen) override {
    constexpr int width = 568;
    const PeopleTable& table = tables_.at(tab_);
    pen.page("Rivalries");
    widgets::draw_tabs(pen, tabs, tab_);
    widgets::draw_people_table(
        pen, table, {menu::middle - width / 2, 60, width, 13 + lines_shown * widgets::person_height}, first_line_);
    if (table.rows.empty())
      pen.write("Nothing yet. Play some matches under your names.", {menu::middle, 150}, width,
                menu::central(menu::quiet));
    std::vector prompts{console().prompt(Nav::Left, "Page"), console().prompt(Nav::Back, "Back")};
    if (lines_out_of_view() > 0) prompts.insert(prompts.begin() + 1, console().prompt(Nav::Up, "Scroll"));
    pen.caption(captions.at(tab_));
    pen.footer(prompts);
  }

 private:
  [[nodiscard]] int lines_out_of_view() const {
    return std::max(static_cast<int>(tables_.at(tab_).rows.size()) - lines_shown, 0);
  }

  std::array<PeopleTable, tabs.size()> tables_;
  int tab_ = 0;
  int first_line_ = 0;
};

}  // namespace

OwnedScreen rivalries_screen(Console& console) { return std::make_unique<RivalriesScreen>(console); }

}  // namespace toepoke::screens
