#include <algorithm>

#include <fmt/format.h>

#include "career/news.hpp"
#include "career/season.hpp"
#include "competition/selection.hpp"
#include "screens/career/career_match.hpp"
#include "screens/career/career_screens.hpp"
#include "screens/career/open_career.hpp"
#include "screens/menu_screen.hpp"
#include "view/paint/shapes.hpp"
#include "widgets/showroom.hpp"

namespace toepoke::screens {
namespace {

using career::World;

class CareerScreen final : public MenuScreen {
 public:
  CareerScreen(Console& console, std::unique_ptr<OpenCareer> career)
      : MenuScreen{console, "career"}, career_{std::move(career)} {
    if (std::ranges::none_of(world().clubs, &career::Club::people))
      throw FileError{"nobody runs a club in this career"};
    turn_to_another_club();
    follow_the_fixtures();
  }

  // Those who sat out the last match may be next.
  [[nodiscard]] bool hears_everyone() const override { return true; }

  void resume() override { returned_ = true; }
  void leave() override { console().evening.forget_who_held_what(); }

  void tick() override {
    console().guarded([this] {
      if (std::exchange(returned_, false)) come_back();
      if (console().screens.top().name() == name() && waiting_ && !next_to_play() && career_->end_week())
        read_the_paper();
    });
  }

  void press(const Press& press) override {
    if (press.nav == Nav::Extra) {
      pick_a_fit_side();
    } else if (press.nav == Nav::Shoulder) {
      turn_to_another_club();
      console().play(audio::Sound::Swoosh);
    } else {
      MenuScreen::press(press);
    }
  }

  void draw(Pen& pen) override {
    constexpr int left = 222;
    constexpr int width = 404;
    pen.page(pen.font().fitted(club().colours.name, menu::body.width / 3));
    draw_next_match(pen, {left, menu::body.top + 1, width, 72});
    career_->pages.draw_table(pen, world().division_of(club_), club_, {left, menu::body.top + 80, width, 0});
    draw_standing(pen, {left, menu::body.top + 221, width, 42});
    draw_menu(pen, {menu::body.left + 10, menu::body.top + 2, 188, menu::body.height}, widgets::RowSize::Medium,
              "Leave");
  }

 private:
  [[nodiscard]] World& world() const { return career_->world; }
  [[nodiscard]] career::Club& club() const { return world().clubs[club_]; }

  [[nodiscard]] std::vector<Prompt> more_prompts() const override {
    std::vector prompts{console().prompt(Nav::Extra, "Pick a fit side")};
    if (std::ranges::count(world().clubs, true, &career::Club::people) > 1)
      prompts.push_back(console().prompt(Nav::Shoulder, "Other club"));
    return prompts;
  }

  // This club's own, unless that is played already.
  [[nodiscard]] std::optional<career::Tie> next_to_play() const { return career_->next_for_people(club_); }

  void turn_to_another_club() {
    for (club_ = stepped(club_, 1, career::club_count); !club().people;) club_ = stepped(club_, 1, career::club_count);
  }

  // The rest of the week is played from now on, unless the window may yet change the squads.
  void follow_the_fixtures() {
    if (const auto tie = next_to_play(); tie && world().tie_of(club_, world().week) != tie)
      club_ = world().clubs_in(*tie)[world().people_in(*tie).home ? Side::Home : Side::Away];
    if (!world().window_is_open) career_->play_the_rest();
  }

  void come_back() {
    console().roster.clear();
    if (celebrated_) {
      end_the_season();
      return;
    }
    if (!club().people) turn_to_another_club();
    if (waiting_) follow_the_fixtures();
    if (!world().window_is_open) career_->play_the_rest();
    if (!waiting_) suggest_a_level(console(), *career_);
  }

  void read_the_paper() {
    waiting_ = false;
    move_to(0);
    console().screens.open(back_page_screen(console(), *career_, club_));
    follow_the_fixtures();
  }

  void end_the_season() {
    if (!std::exchange(celebrated_, true)) hand_out_trophies(console(), *career_);
    if (console().screens.top().name() != name()) return;
    career::end_season(world(), console().files());
    career_->save();
    celebrated_ = false;
    read_the_paper();
  }

  void pick_a_fit_side() {
    Team team = career::team_of(club(), console().files().palette());
    const std::vector<career::Pro> before = club().squad;
    pick_fit_side(team, club().fitness());
    career::follow_tactics(club(), team);
    const std::span side = std::span{before}.first(club().formation.size());
    const auto changes = std::ranges::count_if(std::span{club().squad}.first(side.size()), [&](const career::Pro& pro) {
      return std::ranges::count(side, pro.id, &career::Pro::id) == 0;
    });
    console().play(audio::Sound::Join);
    fit_side_ = changes == 0 ? "This side is the fittest." : fmt::format("{} fresh in the side.", changes);
    fit_side_until_ = console().now() + 2 * ticks_per_second;
    career_->save();
  }

  MenuItem way_on() {
    if (world().season_is_over())
      return button("End the season", "Prizes, promotion, and on to the next.", [this] { end_the_season(); });
    const std::string shuts = world().window_is_open ? " That shuts the transfer window." : "";
    if (const auto tie = next_to_play()) {
      return button("Play", "Friends can join in, on either side." + shuts,
                    [this, tie] { play_career_match(console(), *career_, *tie, [this] { waiting_ = true; }); });
    }
    const std::string label =
        waiting_ ? fmt::format("Others playing: {:.0f}%", 100 * career_->progress()) : "See the results";
    return button(label, "You have no more matches this week." + shuts, [this] {
      career_->play_the_rest();
      waiting_ = true;
    });
  }

  std::vector<MenuItem> items() override {
    const auto page = [this](std::string label, std::string about, OwnedScreen (*screen)(Console&, OpenCareer&, int)) {
      return button(std::move(label), std::move(about),
                    [this, screen] { console().screens.open(screen(console(), *career_, club_)); });
    };
    std::vector all{way_on()};
    all.front().row.leads_on = true;
    if (world().window_is_open) {
      all.push_back(
          page("Transfers", "The window is open: your scouts' list, and offers for your players.", market_screen));
      all.back().row.starred = true;
    }
    all.push_back(button("Line-up", "Formation, style, and who plays.",
                         [this] { open_career_tactics(console(), *career_, club_); }));
    all.push_back(page("Squad", "Ages, form, wages and histories.", pros_screen));
    all.push_back(page("Club", "The books, and what there is to build.", clubhouse_screen));
    all.push_back(page("Tables", "Every division, the cup, and past seasons.", tables_screen));
    if (!world().back_page.empty()) all.push_back(page("Back page", "The latest news again.", back_page_screen));
    all.push_back(page("Options", "The CPU level, the length of a match, and friends' clubs.", career_options_screen));
    if (const auto tie = next_to_play()) {
      all.push_back(button("Leave it to the CPU", "It plays this match for you, at once.", [this, tie] {
        career_->leave_to_the_cpu(*tie);
        waiting_ = true;
        move_to(0);
        follow_the_fixtures();
      }));
    }
    return all;
  }

  void draw_next_match(Pen& pen, Box area) const {
    const int centre = area.left + area.width / 2;
    const std::optional<career::Tie> own = world().tie_of(club_, world().week);
    const std::optional<career::Tie> tie = next_to_play() ? next_to_play() : own;
    pen.panel(area);
    const std::string when = fmt::format("Season {}", world().season);
    if (!tie) {
      pen.write(when, {centre, area.top + 8}, area.width, menu::central(menu::quiet));
      pen.write(world().season_is_over() ? "The season is over" : "A week off for the cup", {centre, area.top + 32},
                area.width, menu::central(menu::heading, 2));
      return;
    }
    const BySide<int> clubs = world().clubs_in(*tie);
    const bool derby = world().clubs[clubs.home].rival == clubs.away || world().clubs[clubs.away].rival == clubs.home;
    const std::optional<Result>& result = world().fixture(*tie).result;
    pen.write(when, {centre, area.top + 8}, 130, menu::central(menu::quiet));
    pen.write(career::round_name(world(), *tie), {centre, area.top + 20}, 130, menu::central(menu::heading));
    pen.write(result ? fmt::format("{}-{}", result->goals.home, result->goals.away) : "v", {centre, area.top + 36}, 100,
              menu::central(menu::heading, 2));
    if (derby)
      pen.write("The derby", {centre, area.top + 57}, 100,
                {.colour = colours::red.light, .align = view::Align::Centre});
    for (const Side side : both_sides) {
      const career::Club& it = world().clubs[clubs[side]];
      const int x = centre + (side == Side::Home ? -132 : 132);
      widgets::draw_large_flag(pen.painter(), career_->pages.crest_of(clubs[side]), {x - 27, area.top + 7}, 3);
      pen.write(pen.font().fitted(it.colours.name, 132), {x, area.top + 49}, 132,
                menu::central(it.people ? menu::heading : menu::plain));
      pen.write(fmt::format("Strength {:.0f}  {}", it.strength(),
                            it.run.substr(it.run.size() - std::min<std::size_t>(it.run.size(), 4))),
                {x, area.top + 60}, 132, menu::central(menu::quiet));
    }
  }

  [[nodiscard]] std::pair<std::string, view::TextStyle> team_news() const {
    if (console().now() < fit_side_until_) return {fit_side_, menu::heading};
    const std::span side = std::span{club().squad}.first(club().formation.size());
    const auto out = std::ranges::count_if(side, [](const career::Pro& pro) { return !pro.fitness.can_play(); });
    const auto tired = std::ranges::count_if(side, [](const career::Pro& pro) { return pro.fitness.tiredness >= 45; });
    const auto first_out = std::ranges::find_if(side, [](const career::Pro& pro) { return !pro.fitness.can_play(); });
    if (out == 1)
      return {console().art.match.font.fitted(first_out->name, 100) + " is out, and will be replaced.",
              {.colour = colours::red.light}};
    if (out > 0)
      return {fmt::format("{} of your side cannot play, and will be replaced.", out), {.colour = colours::red.light}};
    return {tired > 0 ? fmt::format("{} of your side could do with a rest.", tired) : "Your side is fit.", menu::quiet};
  }

  void draw_standing(Pen& pen, Box area) const {
    const Box inside = view::grown(area, -menu::padding);
    const auto [news, style] = team_news();
    pen.panel(area);
    pen.write("The board says: " + career::aim_in_words(world().division_of(club_), club().aim),
              {inside.left, inside.top + 1}, 290);
    pen.write(news, {inside.left, inside.top + 17}, 310, style);
    pen.write(widgets::money_in_words(club().money), {view::right_of(inside), inside.top + 1}, 110,
              menu::aligned(club().money < 0 ? view::TextStyle{.colour = colours::red.light} : menu::heading,
                            view::Align::Right, 2));
  }

  std::unique_ptr<OpenCareer> career_;
  int club_ = career::club_count - 1;  // whose page this is
  bool waiting_ = false;               // people have played, and the back page follows as soon as the week is over
  bool returned_ = false;
  bool celebrated_ = false;
  std::string fit_side_;
  Tick fit_side_until_ = 0;
};

}  // namespace

OwnedScreen career_screen(Console& console, std::unique_ptr<OpenCareer> career) {
  return std::make_unique<CareerScreen>(console, std::move(career));
}

}  // namespace toepoke::screens
