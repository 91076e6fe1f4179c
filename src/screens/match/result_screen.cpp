#include "screens/console.hpp"
#include "screens/match/leaving.hpp"
#include "screens/match/match_menus.hpp"
#include "screens/match/match_screen.hpp"
#include "screens/match/people_figures.hpp"
#include "screens/match/reviewing.hpp"
#include "screens/menus/menus.hpp"
#include "view/hud/parts.hpp"

namespace toepoke::screens {
namespace {

constexpr Tick break_lasts = 8 * ticks_per_second;

class BreakScreen final : public Screen {
 public:
  BreakScreen(Console& console, MatchScreen& match) : Screen{console, "half_time"}, match_{match} {
    if (console.roster.size() > 0) console.note_play();
  }

  void press(const Press& press) override {
    const std::optional<int> seat = console().roster.seat_of(press.device);
    if (press.nav == Nav::Extra && seat && offers_tactics()) {
      waits_ = true;  // the other side may want its turn
      console().play(audio::Sound::Choose);
      match_.open_tactics(console().roster.people()[*seat].setup.side);
    }
    if (press.nav == Nav::Confirm || press.nav == Nav::Back) play_on();
  }

  void tick() override {
    if (++age_ >= break_lasts && !waits_) play_on();
  }

  void lose_focus() override { waits_ = !match_.game().seats().empty(); }

  void draw(Pen& pen) override {
    widgets::draw_result_card(pen, match_.card());
    view::draw_commentary(pen.painter(), pen.font(), match_.seen().commentary,
                          view::screen_height - view::footer_height, false);
    if (!console().listens()) return;
    std::vector prompts{console().prompt(Nav::Confirm, "Play on")};
    if (offers_tactics()) prompts.push_back(console().prompt(Nav::Extra, "Tactics"));
    pen.footer(prompts);
  }

 private:
  [[nodiscard]] bool offers_tactics() const { return console().roster.size() > 0 && !match_.game().setup().scenario; }

  void play_on() {
    console().screens.close(*this);
    match_.skip();
  }

  MatchScreen& match_;
  Tick age_ = 0;
  bool waits_ = false;
};

class FullTimeScreen final : public Screen {
 public:
  FullTimeScreen(Console& console, MatchScreen& match) : Screen{console, "full_time"}, match_{match} {
    const Game& game = match.game();
    if (!game.setup().scenario && !game.setup().match.party.shootout_only) reviewing_.emplace(match.log());
    add_people(card_, console, match);
    console.note_play();
  }

  // Those who sat this one out may be next.
  [[nodiscard]] bool hears_everyone() const override { return match_.counts() && match_.sequel(); }

  void press(const Press& press) override {
    if (press.repeated) return;
    if (press.nav == Nav::Extra) match_.replays().show_full_time_menu();
    if (press.nav == Nav::Down && reviewing_) open(turning_points_screen(console(), match_, *reviewing_));
    if (press.nav == Nav::Up && can_change_sides())
      open(changing_sides_screen(console(), match_.game().setup().match, match_.room()));
    if (is_left_or_right(press.nav)) on_the_second_page_ = !on_the_second_page_;
    if (press.nav == Nav::Confirm || press.nav == Nav::Back) go_on(press.nav);
  }

  void draw(Pen& pen) override {
    widgets::ResultCard page = card_;
    if (match_.sequel() && match_.sequel()->next_up) page.next = match_.sequel()->next_up();
    const bool two_pages = !page.people.rows.empty() && !page.statistics.empty() && !widgets::fits_the_screen(page);
    if (two_pages && on_the_second_page_) {
      page.people = {};
      page.next.reset();
    } else if (two_pages) {
      page.statistics.clear();
    }
    widgets::draw_result_card(pen, page);
    if (!console().listens()) return;

    std::vector prompts{console().prompt(Nav::Confirm, way_on()), console().prompt(Nav::Extra, "Highlights")};
    if (two_pages) prompts.push_back(console().prompt(Nav::Left, on_the_second_page_ ? "People" : "Teams"));
    if (can_change_sides()) prompts.push_back(one_way_prompt(Nav::Up, "Sides"));
    if (reviewing_) prompts.push_back(console().prompt(Nav::Down, "Turning points"));
    if (match_.counts() && match_.sequel()) prompts.push_back(console().prompt(Nav::Back, "The table"));
    if (!match_.counts())
      prompts.push_back(console().prompt(Nav::Back, console().screens.is_first(match_) ? "Quit" : "Change the match"));
    pen.footer(prompts);
  }

 private:
  [[nodiscard]] bool can_change_sides() const {
    return !match_.counts() && console().roster.size() > 0 && !match_.game().setup().scenario;
  }

  [[nodiscard]] std::string way_on() const {
    if (match_.sequel()) return match_.sequel()->action();
    return match_.counts() ? "Continue" : "Rematch";
  }

  [[nodiscard]] Prompt one_way_prompt(Nav nav, std::string action) const {
    Prompt prompt = console().prompt(nav, std::move(action));
    prompt.keys.resize(1);
    return prompt;
  }

  void open(OwnedScreen screen) {
    console().play(audio::Sound::Choose);
    console().screens.open(std::move(screen));
  }

  void go_on(Nav nav) {
    console().play(nav == Nav::Confirm ? audio::Sound::Choose : audio::Sound::Back);
    if (nav == Nav::Confirm && match_.sequel()) {
      leave_play(console(), match_, match_.sequel()->begin);
    } else if (nav == Nav::Confirm && !match_.counts()) {
      start_match_again(console(), match_);
    } else {
      quit_match(console(), match_);
    }
  }

  MatchScreen& match_;
  widgets::ResultCard card_ = match_.card();
  std::optional<Reviewing> reviewing_;
  bool on_the_second_page_ = false;
};

}  // namespace

OwnedScreen break_screen(Console& console, MatchScreen& match) { return std::make_unique<BreakScreen>(console, match); }

OwnedScreen full_time_screen(Console& console, MatchScreen& match) {
  return std::make_unique<FullTimeScreen>(console, match);
}

}  // namespace toepoke::screens
