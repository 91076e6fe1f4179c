#include <ranges>

#include <fmt/format.h>

#include "replay/replay_file.hpp"
#include "screens/menu_screen.hpp"
#include "screens/replays/replay_screens.hpp"
#include "screens/trophies/trophy_screens.hpp"
#include "view/paint/shapes.hpp"
#include "widgets/trophy.hpp"

namespace toepoke::screens {
namespace {

enum class Page : std::uint8_t { Trophies, Records, Goals, Rewards };
constexpr auto page_names = names_of<Page>({{Page::Trophies, "Trophies"},
                                            {Page::Records, "Records"},
                                            {Page::Goals, "Best goals"},
                                            {Page::Rewards, "Rewards"}});
constexpr int first_tab = 10'000;  // among the hot spots, after any row
constexpr int label_room = 215;

class TrophyRoom final : public MenuScreen {
 public:
  explicit TrophyRoom(Console& console) : MenuScreen{console, "trophy_room"} {}

  void press(const Press& press) override {
    if (!is_left_or_right(press.nav)) {
      MenuScreen::press(press);
      return;
    }
    turn_to(stepped(page_, step_of(press.nav), page_names));
    console().play(audio::Sound::Swoosh);
  }

  void point_at(int item) override {
    if (item >= first_tab) {
      turn_to(static_cast<Page>(item - first_tab));
    } else {
      MenuScreen::point_at(item);
    }
  }

  void draw(Pen& pen) override {
    pen.page("Trophy room");
    widgets::draw_tabs(pen, page_names, static_cast<int>(page_), first_tab);
    draw_shelves(pen, {menu::body.left + 4, 62, 190, 246});
    draw_menu(pen, {226, 64, 398, 244}, widgets::RowSize::Medium);
  }

 private:
  [[nodiscard]] const people::Cabinet& cabinet() const { return console().household().cabinet; }
  [[nodiscard]] std::vector<Prompt> more_prompts() const override { return {console().prompt(Nav::Left, "Page")}; }

  void turn_to(Page page) {
    page_ = page;
    move_to(0);
  }

  void draw_shelves(Pen& pen, Box area) const {
    constexpr int shelves = 4;
    constexpr int on_a_shelf = 5;
    constexpr Ramp wood{view::rgb(0x54302c), view::rgb(0x845030), view::rgb(0xb47c48)};
    const int pitch = (area.height - 34) / shelves;
    const auto won = static_cast<int>(cabinet().trophies.size());
    view::draw_raised_plate(pen.painter(), area, wood);
    pen.painter().fill({area.left + 6, area.top + 6, area.width - 12, shelves * pitch}, wood.dark);
    for (int shelf = 0; shelf < shelves; ++shelf) {
      const int floor = area.top + 2 + (shelf + 1) * pitch;
      pen.painter().fill({area.left + 6, floor, area.width - 12, 4}, wood.light);
      for (int place = 0; place < std::min(won - shelf * on_a_shelf, on_a_shelf); ++place)
        cup_.draw(pen, {area.left + 27 + place * (area.width - 54) / (on_a_shelf - 1), floor}, 1);
    }
    pen.write(fmt::format("{} won     {}", won, cabinet().stars()),
              {area.left + area.width / 2 - 6, view::bottom_of(area) - 18}, area.width,
              menu::central({.outline = true}));
    pen.icon(widgets::Icon::Star, {area.left + area.width / 2 + 42, view::bottom_of(area) - 15}, colours::gold);
  }

  [[nodiscard]] MenuItem line(const std::string& label, const std::string& value, std::string about) const {
    const view::Font& font = console().art.match.font;
    return {.row = {.label = font.fitted(label, label_room), .value = font.fitted(value, 130)},
            .about = std::move(about)};
  }

  std::vector<MenuItem> items() override {
    switch (page_) {
      case Page::Trophies: return or_else(trophies(), "Win a cup, or a division in a career.");
      case Page::Records: return records();
      case Page::Goals: return or_else(goals(), "Your best goal of each match is kept here, if it is good enough.");
      case Page::Rewards: return rewards();
    }
    return {};
  }

  [[nodiscard]] std::vector<MenuItem> or_else(std::vector<MenuItem> all, const std::string& how) const {
    if (all.empty()) all.push_back(line("None yet", "", how));
    return all;
  }

  [[nodiscard]] std::vector<MenuItem> trophies() const {
    std::vector<MenuItem> all;
    for (const people::Trophy& trophy : cabinet().trophies | std::views::reverse)
      all.push_back(line(trophy.title, trophy.team,
                         trophy.who.empty() ? "" : console().art.match.font.fitted("Won by " + trophy.who, 560)));
    return all;
  }

  [[nodiscard]] std::vector<MenuItem> records() const {
    using enum people::Feat;
    std::vector<MenuItem> all;
    for (const auto& [feat, label, unit] : {std::tuple{BiggestWin, "Biggest win", ""},
                                            {MostGoals, "Most goals in a match", ""},
                                            {LongestGoal, "Longest goal", " m"},
                                            {HardestGoal, "Hardest goal", " km/h"}}) {
      const auto mark = cabinet().records.find(feat);
      const bool set = mark != cabinet().records.end();
      all.push_back(line(label, set ? fmt::format("{}{}", mark->second.value, unit) : "-",
                         set ? fmt::format("{}, in {}", mark->second.who, mark->second.match)
                             : "Any match without modifiers counts."));
    }
    return all;
  }

  std::vector<MenuItem> goals() {
    std::vector<MenuItem> all;
    for (const people::GreatGoal& goal : cabinet().goals) {
      all.push_back(line(goal.who, goal.facts, "Watch it again, or make a GIF of it."));
      all.back().choose = [this, file = goal.file] {
        console().screens.open(viewer_screen(console(), replay::load_replay(great_goals_folder() / file)));
      };
    }
    return all;
  }

  std::vector<MenuItem> rewards() {
    saves::Settings& settings = console().settings;
    std::vector<MenuItem> all;
    for (const people::Reward& reward : people::rewards()) {
      const auto [worn, about] =
          std::array<std::pair<std::string*, const char*>, 3>{
              {{&settings.ball, "A ball, for every match."},
               {&settings.celebration, "A celebration, on the sprint button."},
               {&settings.ground, "A ground, for quick matches."}}}
              .at(static_cast<std::size_t>(reward.kind));
      if (!cabinet().has_earned(reward)) {
        all.push_back(line(std::string{reward.name}, fmt::format("{} stars or {} cups", reward.stars, reward.trophies),
                           std::string{about} + " Stars come from challenges."));
        continue;
      }
      all.push_back(line(std::string{reward.name}, *worn == reward.id ? "In use" : "Yours", about));
      all.back().choose = [worn, id = reward.id] { *worn = *worn == id ? "" : id; };
    }
    return all;
  }

  Page page_ = Page::Trophies;
  widgets::Trophy cup_;
};

}  // namespace

OwnedScreen trophy_room(Console& console) { return std::make_unique<TrophyRoom>(console); }

}  // namespace toepoke::screens
